// Ratings, worked out from the stored reviews whenever a screen asks.
import { ratingsAfter, rounded, type Performance, type Rating } from '../../engine/coach/rating.ts';
import { OPPONENTS } from '../../engine/core/bot.ts';
import type { GameId } from '../../engine/core/codes.ts';
import type { RatingScale } from '../../engine/core/evaluator.ts';
import { GAME_IDS, GAMES } from '../../engine/games/index.ts';
import type { Ladder, ProfileRating, RatingChange, RulesKey, WhyUnrated } from '../contract/index.ts';
import type { Database } from '../database/database.ts';
import { gameSummary } from '../database/history.ts';
import { kindsRatedBy, latestRatedGames, type RatedGame, type RatedKind } from '../database/ratings.ts';
import { opponentsBeaten } from '../database/statistics.ts';
import type { ReviewQueue } from './review-queue.ts';

/** Earlier games than these would move a rating by less than a point, so they are not read. */
const GAMES_READ = 150;
const GAMES_CHARTED = 100;
const GAMES_IN_A_TREND = 10;

function ratedRules(game: GameId): RulesKey[] {
  return [GAMES[game].quick, {}].flatMap((rules) => (rules ? JSON.stringify(rules) : []));
}

function scaleOf({ game, rules }: RatedKind): RatingScale | undefined {
  return ratedRules(game).includes(rules) ? GAMES[game].play?.evaluator(JSON.parse(rules), 2)?.ratingScale : undefined;
}

function kindsOf(profileId: number): RatedKind[] {
  return GAME_IDS.flatMap((game) => ratedRules(game).map((rules) => ({ profileId, game, rules }))).filter(scaleOf);
}

const isReviewed = (game: RatedGame): game is RatedGame & Performance => game.strength !== null;

/** Each reviewed game with the rating that it led to, the oldest first. */
function historyOf(db: Database, kind: RatedKind): (RatedGame & Performance & Rating)[] {
  const scale = scaleOf(kind);
  if (!scale) return [];
  const games = latestRatedGames(db, kind, GAMES_READ).filter(isReviewed);
  return ratingsAfter(games, scale).map((rating, index) => ({ ...games[index], ...rating }));
}

function reviewAll(db: Database, reviews: ReviewQueue, kinds: RatedKind[], whenQuiet = false): Promise<void> {
  const games = kinds.filter(scaleOf).flatMap((kind) => latestRatedGames(db, kind, GAMES_READ));
  return reviews.require(
    games.map(({ gameId }) => gameId),
    whenQuiet,
  );
}

/** From the games that have been reviewed so far. */
export function knownRatings(db: Database, profileId: number): ProfileRating[] {
  return kindsOf(profileId).flatMap((kind) => {
    const history = historyOf(db, kind).slice(-GAMES_CHARTED);
    const [latest, earlier] = [history.at(-1), history.slice(-1 - GAMES_IN_A_TREND)];
    if (!latest) return [];
    const { rating, margin } = latest;
    return {
      game: kind.game,
      rules: kind.rules,
      rating,
      margin,
      trend: { change: rating - earlier[0].rating, games: earlier.length - 1 },
      history: history.map(({ rating, margin, endedAt }) => ({ rating, margin, endedAt })),
    };
  });
}

export async function ratingsOf(db: Database, reviews: ReviewQueue, profileId: number): Promise<ProfileRating[]> {
  // The profile shows the known ratings meanwhile.
  await reviewAll(db, reviews, kindsOf(profileId), true);
  return knownRatings(db, profileId);
}

export function ratedSeats(db: Database, gameId: number): number[] {
  return kindsRatedBy(db, gameId)
    .filter(scaleOf)
    .map(({ seat }) => seat);
}

/** Null unless a player could have expected the game to count for their rating, or as a win over its opponents. */
export function whyUnrated(db: Database, gameId: number): WhyUnrated | null {
  const { game, rules, seats, origin, coached, winner } = gameSummary(db, gameId);
  if (!GAMES[game].play || !seats.some(({ profileId }) => profileId)) return null;
  const hasRatedRules = ratedRules(game).includes(rules);
  const beatComputer = winner !== null && seats[winner].profileId && seats.some(({ computer }) => computer);
  if (origin === 'practice') return beatComputer ? 'practiceWin' : null;
  if (!hasRatedRules) return beatComputer ? 'houseRulesWin' : null;
  if (!coached) return null;
  return beatComputer ? 'coachedWin' : seats.length === 2 ? 'coached' : null;
}

/** What one game did to the rating of each profile that played it. */
export async function ratingChanges(db: Database, reviews: ReviewQueue, gameId: number): Promise<RatingChange[]> {
  const kinds = kindsRatedBy(db, gameId);
  await reviewAll(db, reviews, kinds);
  return kinds.flatMap((kind) => {
    const history = historyOf(db, kind);
    const [before, after] = [history.at(-2), history.at(-1)];
    if (after?.gameId !== gameId) return [];
    const { strength, rating, margin } = after;
    return {
      seat: kind.seat,
      strength: rounded(strength),
      rating,
      margin,
      change: before ? rating - before.rating : null,
    };
  });
}

function ladderOf(db: Database, kind: RatedKind): Ladder {
  const [characters, own] = [scaleOf(kind)?.characters, historyOf(db, kind).at(-1)];
  const ladder = { ...opponentsBeaten(db, kind.profileId, kind.game), characters };
  if (!characters || !own) return ladder;
  const suggested = OPPONENTS.find((opponent) => characters[opponent] > own.rating) ?? OPPONENTS.at(-1);
  return { ...ladder, own: { rating: own.rating, margin: own.margin }, suggested };
}

export async function currentLadder(db: Database, reviews: ReviewQueue, kind: RatedKind): Promise<Ladder> {
  await reviewAll(db, reviews, [kind]);
  return ladderOf(db, kind);
}
