// Ratings are not stored, but worked out from the stored reviews whenever a screen asks.
import { ratingsAfter, rounded, type Performance, type Rating } from '../../engine/coach/rating.ts';
import { OPPONENTS } from '../../engine/core/bot.ts';
import type { RatingScale } from '../../engine/core/evaluator.ts';
import { Refusal } from '../../engine/core/refusal.ts';
import { GAME_IDS, GAMES } from '../../engine/games/index.ts';
import type { Ladder, ProfileRating, RatingChange, Ratings } from '../contract/index.ts';
import { ratedRules } from '../database/counts-for.ts';
import type { Database } from '../database/database.ts';
import { kindsRatedBy, latestRatedGames, type RatedGame, type RatedKind } from '../database/ratings.ts';
import { opponentsBeaten } from '../database/statistics.ts';
import type { ReviewQueue } from './review-queue.ts';

/** Only this many of the latest games are read, because earlier ones would move a rating by less than a point. */
const GAMES_READ = 150;
const GAMES_CHARTED = 100;
const GAMES_IN_A_TREND = 10;

function scaleOf({ game, rules }: RatedKind): RatingScale | undefined {
  return ratedRules(game).includes(rules) ? GAMES[game].play?.evaluator(JSON.parse(rules), 2)?.ratingScale : undefined;
}

function kindsOf(profileId: number): RatedKind[] {
  return GAME_IDS.flatMap((game) => ratedRules(game).map((rules) => ({ profileId, game, rules }))).filter(scaleOf);
}

const isReviewed = (game: RatedGame): game is RatedGame & Performance => game.strength !== null;

/** Lists each reviewed game with the rating that it led to, the oldest first. */
function historyOf(db: Database, kind: RatedKind): (RatedGame & Performance & Rating)[] {
  const scale = scaleOf(kind);
  if (!scale) return [];
  const games = latestRatedGames(db, kind, GAMES_READ).filter(isReviewed);
  return ratingsAfter(games, scale).map((rating, index) => ({ ...games[index], ...rating }));
}

function gamesRated(db: Database, kinds: RatedKind[]): number[] {
  return kinds.filter(scaleOf).flatMap((kind) => latestRatedGames(db, kind, GAMES_READ).map(({ gameId }) => gameId));
}

function ratingsSoFar(db: Database, profileId: number): ProfileRating[] {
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

function withAwaited(db: Database, profileId: number, isAwaited: (game: RatedGame) => boolean): Ratings {
  const awaited = kindsOf(profileId).filter((kind) => latestRatedGames(db, kind, GAMES_READ).some(isAwaited));
  return { known: ratingsSoFar(db, profileId), awaited: awaited.map(({ game, rules }) => ({ game, rules })) };
}

export function knownRatings(db: Database, profileId: number): Ratings {
  return withAwaited(db, profileId, ({ evaluator }) => !evaluator);
}

/** Unlike `knownRatings`, this treats an older coach's review as awaited, which takes the worker a moment. */
export async function checkedRatings(db: Database, reviews: ReviewQueue, profileId: number): Promise<Ratings> {
  const stale = await reviews.staleAmong(db, gamesRated(db, kindsOf(profileId)));
  if (!db.sqlite.open) throw new Refusal('dataClosed');
  return withAwaited(db, profileId, ({ gameId }) => stale.has(gameId));
}

export async function currentRatings(db: Database, reviews: ReviewQueue, profileId: number): Promise<Ratings> {
  // The reviews can wait until the player is idle, because the profile screen shows the known ratings meanwhile.
  await reviews.require(gamesRated(db, kindsOf(profileId)), true);
  return { known: ratingsSoFar(db, profileId), awaited: [] };
}

export async function ratingChanges(db: Database, reviews: ReviewQueue, gameId: number): Promise<RatingChange[]> {
  const kinds = kindsRatedBy(db, gameId);
  await reviews.require(gamesRated(db, kinds));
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
  await reviews.require(gamesRated(db, [kind]));
  return ladderOf(db, kind);
}
