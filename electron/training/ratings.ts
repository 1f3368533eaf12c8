// Ratings are not stored, but worked out from the stored reviews whenever a screen asks.
import { isProvisional, ratingsAfter, rounded, type Performance } from '../../engine/coach/rating.ts';
import type { RatingScale } from '../../engine/core/evaluator.ts';
import { Refusal } from '../../engine/core/refusal.ts';
import { GAME_IDS, GAMES } from '../../engine/games/index.ts';
import type { Ladder, ProfileRating, RatingChange, Ratings, ShownRating } from '../contract/index.ts';
import { ratedRules } from '../database/counts-for.ts';
import type { Database } from '../database/database.ts';
import { kindsRatedBy, latestRatedGames, type RatedGame, type RatedKind } from '../database/ratings.ts';
import type { ReviewQueue } from './review-queue.ts';

/** Only this many of the latest games are read, because earlier ones would move a rating by less than a point. */
export const GAMES_READ = 150;
const GAMES_CHARTED = 100;
const GAMES_IN_A_TREND = 10;

function scaleOf({ game, rules }: RatedKind): RatingScale | undefined {
  return ratedRules(game).includes(rules) ? GAMES[game].play?.evaluator(JSON.parse(rules), 2)?.ratingScale : undefined;
}

function kindsOf(profileId: number): RatedKind[] {
  return GAME_IDS.flatMap((game) => ratedRules(game).map((rules) => ({ profileId, game, rules }))).filter(scaleOf);
}

const isReviewed = (game: RatedGame): game is RatedGame & Performance => game.strength !== null;

// While games are reviewed again, those already done count as they did before. The rating is then the old one, and not
// a mixture that moves with every batch.
function underOneCoach(games: RatedGame[]): RatedGame[] {
  const coaches = new Set(games.flatMap(({ evaluator }) => evaluator ?? []));
  // A migration empties the signature of a review that it wants made again, so such a review may be of any coach.
  const isInUse = (coach: string | null): boolean =>
    coach !== null && coaches.size > 1 && (!coach || coaches.has(coach));
  return games.map((game) =>
    isInUse(game.oldEvaluator) ? { ...game, strength: game.oldStrength, weight: game.oldWeight } : game,
  );
}

/** Stale games are those that the review queue has found to need a review by the present coach. */
type Stale = Pick<ReadonlySet<number>, 'has'>;

/** Lists each reviewed game with the rating that it led to, the oldest first. */
function historyOf(db: Database, kind: RatedKind, stale?: Stale): (RatedGame & Performance & ShownRating)[] {
  const scale = scaleOf(kind);
  if (!scale) return [];
  const games = underOneCoach(latestRatedGames(db, kind, GAMES_READ)).filter(isReviewed);
  const isOld = games.some(({ gameId, evaluator }) => stale?.has(gameId) || evaluator !== games[0].evaluator);
  return ratingsAfter(games, scale).map((rating, index) => ({
    ...games[index],
    ...rating,
    isOld,
    isProvisional: isProvisional(index + 1),
  }));
}

/** Gives the change that the last of these games made to the rating, or `first` if there was no rating before it. */
export function lastChange(kind: RatedKind, games: RatedGame[]): number | 'first' | null {
  const scale = scaleOf(kind);
  const reviewed = underOneCoach(games).filter(isReviewed);
  if (!scale || reviewed.length === 0 || reviewed.at(-1)?.gameId !== games.at(-1)?.gameId) return null;
  const [after, before] = ratingsAfter(reviewed, scale).slice(-2).reverse();
  return reviewed.length > 1 ? after.rating - before.rating : 'first';
}

function shown({ rating, margin, isOld, isProvisional }: ShownRating): ShownRating {
  return { rating, margin, isOld, isProvisional };
}

function gamesRated(db: Database, kinds: RatedKind[]): number[] {
  return kinds.filter(scaleOf).flatMap((kind) => latestRatedGames(db, kind, GAMES_READ).map(({ gameId }) => gameId));
}

async function staleIn(db: Database, reviews: ReviewQueue, kinds: RatedKind[]): Promise<Stale> {
  const stale = await reviews.staleAmong(db, gamesRated(db, kinds));
  if (!db.sqlite.open) throw new Refusal('dataClosed');
  return stale;
}

function ratingsSoFar(db: Database, profileId: number, stale?: Stale): ProfileRating[] {
  return kindsOf(profileId).flatMap((kind) => {
    const history = historyOf(db, kind, stale).slice(-GAMES_CHARTED);
    const [latest, earlier, scale] = [history.at(-1), history.slice(-1 - GAMES_IN_A_TREND), scaleOf(kind)];
    if (!latest || !scale) return [];
    const { rating } = latest;
    return {
      game: kind.game,
      rules: kind.rules,
      ...shown(latest),
      octopus: scale.characters.octopus,
      trend: { change: rating - earlier[0].rating, games: earlier.length - 1 },
      history: history.map(({ rating, margin, endedAt }) => ({ rating, margin, endedAt })),
    };
  });
}

export const knownRating = (db: Database, kind: RatedKind): number | undefined => historyOf(db, kind).at(-1)?.rating;

export function knownRatings(db: Database, profileId: number, stale?: Stale): Ratings {
  const isAwaited = ({ gameId, evaluator }: RatedGame, _: number, [first]: RatedGame[]): boolean =>
    !evaluator || evaluator !== first.evaluator || Boolean(stale?.has(gameId));
  const awaited = kindsOf(profileId).filter((kind) => latestRatedGames(db, kind, GAMES_READ).some(isAwaited));
  return { known: ratingsSoFar(db, profileId, stale), awaited: awaited.map(({ game, rules }) => ({ game, rules })) };
}

/** Unlike `knownRatings`, this notices a new coach before its first review, which takes the worker a moment. */
export async function checkedRatings(db: Database, reviews: ReviewQueue, profileId: number): Promise<Ratings> {
  return knownRatings(db, profileId, await staleIn(db, reviews, kindsOf(profileId)));
}

export async function currentRatings(db: Database, reviews: ReviewQueue, profileId: number): Promise<Ratings> {
  // The reviews can wait until the player is idle, because the profile screen shows the known ratings meanwhile.
  await reviews.require(gamesRated(db, kindsOf(profileId)), true);
  return { known: ratingsSoFar(db, profileId), awaited: [] };
}

export async function ratingChanges(db: Database, reviews: ReviewQueue, gameId: number): Promise<RatingChange[]> {
  const kinds = kindsRatedBy(db, gameId);
  await reviews.requireMissing(gamesRated(db, kinds));
  const stale = await staleIn(db, reviews, kinds);
  return kinds.flatMap((kind) => {
    const history = historyOf(db, kind, stale);
    const [before, after] = [history.at(-2), history.at(-1)];
    if (after?.gameId !== gameId) return [];
    return {
      seat: kind.seat,
      strength: rounded(after.strength),
      ...shown(after),
      change: before ? after.rating - before.rating : null,
    };
  });
}

export async function currentLadder(db: Database, reviews: ReviewQueue, kind: RatedKind): Promise<Ladder> {
  await reviews.requireMissing(gamesRated(db, [kind]));
  const own = historyOf(db, kind, await staleIn(db, reviews, [kind])).at(-1);
  const characters = scaleOf(kind)?.characters;
  return { characters, ...(own && { own: shown(own) }) };
}
