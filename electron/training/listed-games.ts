// A list of games shows one profile's accuracy and change of rating in each, from the stored reviews.
import { sum } from '../../engine/coach/chances.ts';
import { Refusal } from '../../engine/core/refusal.ts';
import { GAMES } from '../../engine/games/index.ts';
import type { GameFigures, GameSummary, HistoryFilter, ListedGame } from '../contract/index.ts';
import { coachKnows } from '../database/counts-for.ts';
import type { Database } from '../database/database.ts';
import { gameSummary, hasGame, history, PAGE_SIZE } from '../database/history.ts';
import { readingGame, replayingStored } from '../database/load-game.ts';
import { kindsRatedBy, latestRatedGames, type RatedGame, type RatedKind } from '../database/ratings.ts';
import { loadFindings } from '../database/reviews.ts';
import { currentProfile } from '../database/settings.ts';
import { atOnce } from '../database/slices.ts';
import { GAMES_READ, lastChange } from './ratings.ts';
import type { ReviewQueue } from './review-queue.ts';

const NO_FIGURES: GameFigures = { accuracy: null, ratingChange: null };

const numbersAmong = (values: unknown[]): number[] => values.filter((value) => typeof value === 'number');

/** A match has the mean of its games' accuracies, and the sum of their changes. */
function overMatch(games: GameFigures[]): GameFigures {
  const [accuracies, changes] = [games.map((game) => game.accuracy), games.map((game) => game.ratingChange)];
  const [known, moves] = [numbersAmong(accuracies), numbersAmong(changes)];
  const word = (['awaited', 'first'] as const).find((value) => changes.includes(value));
  return {
    accuracy: accuracies.includes('awaited') ? 'awaited' : known.length > 0 ? sum(known) / known.length : null,
    ratingChange: word ?? (moves.length > 0 ? sum(moves) : null),
  };
}

/** Only a seat's money is stored, so a game that was decided by more than that is replayed for its final scores. */
function withFinalScores(db: Database, game: GameSummary): GameSummary {
  if (game.status !== 'finished' || !GAMES[game.game].ranksByWorth?.(JSON.parse(game.rules))) return game;
  try {
    const worth = atOnce(replayingStored(atOnce(readingGame(db, game.id)))).worth?.() ?? [];
    return { ...game, seats: game.seats.map((seat, at) => ({ ...seat, score: worth[at] ?? seat.score })) };
  } catch (error) {
    // A damaged game is still listed, so that it can be opened and deleted.
    if (error instanceof Refusal) return game;
    throw error;
  }
}

class FigureReader {
  /** The figures wait for the reviews of these listed games, and the ratings for those of these earlier games too. */
  readonly missing = { listed: new Set<number>(), earlier: new Set<number>() };
  readonly #db: Database;
  readonly #profileId?: number;
  /** A game that is still without a review after the coach has tried is damaged, and will never have one. */
  readonly #tried: ReadonlySet<number>;
  readonly #runs = new Map<string, RatedGame[]>();

  constructor(db: Database, profileId = currentProfile(db)?.id, tried: number[] = []) {
    [this.#db, this.#profileId, this.#tried] = [db, profileId, new Set(tried)];
  }

  list(game: GameSummary): ListedGame {
    const seated = game.seats.flatMap(({ profileId }) => profileId ?? []);
    const profileId = seated.find((id) => id === this.#profileId) ?? seated.at(0) ?? null;
    if (profileId === null) return { ...game, figures: { ...NO_FIGURES, profileId } };
    const games = game.match?.games.map(({ id }) => gameSummary(this.#db, id)) ?? [game];
    const figures = games
      .filter(({ status }) => status !== 'unfinished')
      .map((one) => ({ accuracy: this.#accuracy(one, profileId), ratingChange: this.#change(one.id, profileId) }));
    return { ...game, figures: { ...overMatch(figures), profileId } };
  }

  #accuracy({ id, game, rules, seats, countsFor }: GameSummary, profileId: number): GameFigures['accuracy'] {
    const findings = loadFindings(this.#db, id, profileId);
    if (findings) return countsFor.review === 'now' ? findings.accuracy : 'awaited';
    if (this.#tried.has(id) || !coachKnows(game, rules, seats.length)) return null;
    this.missing.listed.add(id);
    return 'awaited';
  }

  #change(gameId: number, profileId: number): GameFigures['ratingChange'] {
    const kind = kindsRatedBy(this.#db, gameId).find((rated) => rated.profileId === profileId);
    if (!kind) return null;
    const games = this.#runUpTo(kind, gameId);
    const change = lastChange(kind, games);
    if (change === null && !this.missing.listed.has(gameId)) return null;
    const missing = games.filter((game) => game.evaluator === null && !this.#tried.has(game.gameId));
    for (const game of missing) this.missing.earlier.add(game.gameId);
    return missing.length > 0 ? 'awaited' : change;
  }

  /** Gives the games that the rating rested on after this one. One read serves a page of neighbouring games. */
  #runUpTo(kind: RatedKind & { upTo: number }, gameId: number): RatedGame[] {
    const [key, count] = [`${kind.profileId} ${kind.game} ${kind.rules}`, GAMES_READ + PAGE_SIZE];
    const endIn = (games: RatedGame[]): number => games.findLastIndex((game) => game.gameId === gameId) + 1;
    let run = this.#runs.get(key) ?? [];
    if (endIn(run) < (run.length < count ? 1 : GAMES_READ))
      this.#runs.set(key, (run = latestRatedGames(this.#db, kind, count)));
    return run.slice(0, endIn(run)).slice(-GAMES_READ);
  }
}

/** The figures are those of the filter's profile, or else of the current one, or else of the first at the table. */
export function listGames(db: Database, filter: HistoryFilter): { games: ListedGame[]; more: boolean } {
  const { games, more } = history(db, filter);
  const reader = new FigureReader(db, filter.profileId);
  return { games: games.map((game) => reader.list(withFinalScores(db, game))), more };
}

/** Lists games again once they have been reviewed. `withEarlier` also waits for the games behind their ratings. */
export async function reviewedGames(
  db: Database,
  reviews: ReviewQueue,
  { gameIds, profileId, withEarlier }: { gameIds: number[]; profileId?: number; withEarlier: boolean },
): Promise<ListedGame[]> {
  // A game may be discarded while it waits.
  const summaries = (): GameSummary[] => gameIds.filter((id) => hasGame(db, id)).map((id) => gameSummary(db, id));
  const before = new FigureReader(db, profileId);
  for (const game of summaries()) before.list(game);
  const wanted = [...new Set([...before.missing.listed, ...(withEarlier ? before.missing.earlier : [])])];
  // The earlier games may be hundreds, so they wait until the player is idle.
  await reviews.require(wanted, withEarlier);
  const after = new FigureReader(db, profileId, wanted);
  return summaries().map((game) => after.list(withFinalScores(db, game)));
}
