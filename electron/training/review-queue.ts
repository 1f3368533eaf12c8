import { setTimeout } from 'node:timers/promises';
import pLimit from 'p-limit';
import type { Authorship } from '../../engine/coach/graded-review.ts';
import { readHouseRules } from '../../engine/core/house-rules.ts';
import { Refusal } from '../../engine/core/refusal.ts';
import { GAMES } from '../../engine/games/index.ts';
import type { GameRecord } from '../../engine/records/record.ts';
import type { Verified } from '../../engine/records/verify.ts';
import { TERMS } from '../database/counts-for.ts';
import type { Database } from '../database/database.ts';
import { saveDrills } from '../database/drills.ts';
import { readingGame, type StoredGame } from '../database/load-game.ts';
import {
  gamesBefore,
  lastEnded,
  profilesAt,
  reviewableAmong,
  saveFindings,
  type Reviewable,
} from '../database/reviews.ts';
import { inSlices } from '../database/slices.ts';
import type { DataFolder } from '../recovery/data-folder.ts';
import type { Reviewed, RunJob, SeatReview } from './review-jobs.ts';

/** So few that reading them, or saving what was found, never keeps the main process for long. */
const GAMES_AT_ONCE = 10;
/** Old games wait until the player has asked for nothing for this long. */
const QUIET_SECONDS = 1.5;
/** A review that waits for a data job looks this often whether the job has ended. */
const LOOK_EVERY_MS = 50;

function ignoreRefusal(error: unknown): undefined {
  if (error instanceof Refusal) return undefined;
  throw error;
}

function authorshipOf({ copiedSteps, choosers, seats, helpedFrom }: StoredGame): Authorship {
  const automatic = choosers.flatMap((chooser, step) => (chooser === 'order' || chooser === 'computer' ? step : []));
  return { copiedSteps, helpedFrom, notByHand: seats.map(({ computer }) => (computer ? [] : automatic)) };
}

function keep(db: Database, { id, record }: StoredGame, seats: SeatReview[], evaluator: string): void {
  // The seats are read again, since the game or a profile at its table may have been deleted during the review.
  for (const { seat, profileId } of profilesAt(db, id)) {
    saveFindings(db, id, profileId, { ...seats[seat], evaluator });
    saveDrills(db, { profileId, game: record.game }, id, record, seats[seat].drills);
  }
}

/** Reviews the profiles' games once they have ended, and keeps what it finds until the coach changes. */
export class ReviewQueue {
  onSaved?: () => void;
  readonly #data: Pick<DataFolder, 'db' | 'status'>;
  readonly #run: RunJob;
  readonly #signatures = new Map<string, Promise<string>>();
  readonly #inTurn = pLimit(1);
  #onScreen?: { id: number; controller: AbortController };
  #quietAt = 0;

  constructor(data: Pick<DataFolder, 'db' | 'status'>, run: RunJob) {
    this.#data = data;
    this.#run = run;
  }

  /** Gives any game's review as JSON. There is one screen, so this ends any review that it asked for before. */
  async review(game: StoredGame): Promise<string> {
    const { db } = this.#data;
    this.#onScreen?.controller.abort();
    const { signal } = (this.#onScreen = { id: game.id, controller: new AbortController() }).controller;
    const stale = await this.staleAmong(db, [game.id]);
    const reviewed = await this.#reviewOf(game, signal).catch((error: unknown) => {
      if (!signal.aborted) throw error;
      // The screen has gone, but the profiles still want their drills. The next sweep meets any failure again.
      this.catchUp([...stale.keys()]).catch(() => undefined);
      throw new Refusal('interrupted');
    });
    if (!reviewed) throw new Refusal('gameDamaged', { id: game.id });
    await this.#save(db, [game], [reviewed], stale);
    return reviewed.json;
  }

  cancelReview(gameId: number): void {
    if (this.#onScreen?.id === gameId) this.#onScreen.controller.abort();
  }

  /** Brings these games' stored reviews up to date, the newest first. `whenQuiet` is for a screen that need not wait. */
  async catchUp(ids: number[], whenQuiet = false): Promise<void> {
    const { db } = this.#data;
    const newestFirst = ids.toSorted((a, b) => b - a);
    while (newestFirst.length > 0 && db.sqlite.open) {
      if (whenQuiet) await this.#quiet();
      // Batches take turns, so that two callers never take two cores, or review one game twice.
      await this.#inTurn(() => this.#reviewBatch(db, newestFirst.splice(0, GAMES_AT_ONCE)));
    }
  }

  /** As `catchUp`, for a caller that goes on to read the database. */
  async require(ids: number[], whenQuiet = false): Promise<void> {
    const { db } = this.#data;
    await this.catchUp(ids, whenQuiet);
    if (!db.sqlite.open) throw new Refusal('dataClosed');
  }

  /** Reviews the games that ended last. An abandoned game has no result card that would ask for its review. */
  catchUpWithLatest(): Promise<void> {
    return this.catchUp(lastEnded(this.#data.db, GAMES_AT_ONCE));
  }

  /** Reviews one seat's play in any game, and stores nothing. */
  async reviewSeat(game: StoredGame, seat: number): Promise<Pick<SeatReview, 'accuracy' | 'slips'>> {
    return (await this.#reviewOf(game))?.seats.at(seat) ?? { accuracy: null, slips: [] };
  }

  /** Derives every card, price and die from the seed, and refuses the first that differs. */
  async verify(record: GameRecord): Promise<Verified> {
    const found = await this.#run('verify', record);
    if ('code' in found) throw new Refusal(found.code, found.params);
    return found;
  }

  /** Version 1.1.0 imported a wrong seed without checking it. Such a seed must not go on into a file or a code. */
  async withTrueSeed({ origin, record }: StoredGame): Promise<GameRecord> {
    if (TERMS[origin].firstTry || record.seed === undefined) return record;
    const isTrue = await this.verify(record).catch(ignoreRefusal);
    return isTrue ? record : { ...record, seed: undefined, seedSha256: undefined };
  }

  /** The player is doing something, which the sweep must not slow. */
  giveWay(): void {
    this.#quietAt = process.uptime() + QUIET_SECONDS;
  }

  /** Goes through every game, and says whether it got to the end before the database was closed. */
  async sweep(): Promise<boolean> {
    const { db } = this.#data;
    for (let last = Infinity; ;) {
      await this.#quiet();
      if (!db.sqlite.open) return false;
      const ids = gamesBefore(db, last, GAMES_AT_ONCE);
      if (ids.length === 0) return true;
      await this.catchUp(ids);
      last = ids[ids.length - 1];
    }
  }

  /** Gives the signature that each game's review should have, for the games whose stored review lacks it. */
  async staleAmong(db: Database, ids: number[]): Promise<Map<number, string>> {
    const stale = new Map<number, string>();
    for (const game of reviewableAmong(db, ids)) {
      const signature = await this.#signatureOf(game).catch(ignoreRefusal);
      if (signature && signature !== game.evaluator) stale.set(game.id, signature);
    }
    return stale;
  }

  async #quiet(): Promise<void> {
    do await setTimeout(1000 * Math.max(0, this.#quietAt - process.uptime()));
    while (process.uptime() < this.#quietAt);
  }

  async #reviewBatch(db: Database, ids: number[]): Promise<void> {
    const stale = db.sqlite.open ? await this.staleAmong(db, ids) : new Map<number, string>();
    const [games, reviews]: [StoredGame[], (Reviewed | null)[]] = [[], []];
    // Games go to the worker one at a time, so that a review for the screen waits for one game at most.
    for (const id of stale.keys()) {
      const game = db.sqlite.open && (await inSlices(readingGame(db, id)).catch(ignoreRefusal));
      if (!game) continue;
      games.push(game);
      reviews.push(await this.#reviewOf(game));
    }
    await this.#save(db, games, reviews, stale);
  }

  #reviewOf(game: StoredGame, signal?: AbortSignal): Promise<Reviewed | null> {
    return this.#run('review', { record: game.record, authorship: authorshipOf(game) }, signal);
  }

  async #signatureOf({ game, rules, seats }: Reviewable): Promise<string | undefined> {
    const houseRules = readHouseRules(GAMES[game].houseRules, JSON.parse(rules));
    if (!GAMES[game].play?.evaluator(houseRules ?? {}, seats)) return undefined;
    const table = game + seats + rules;
    const signature = this.#signatures.get(table) ?? this.#run('signature', { game, houseRules, seats });
    this.#signatures.set(table, signature);
    // A failure is not kept.
    signature.catch(() => this.#signatures.delete(table));
    return signature;
  }

  async #save(
    db: Database,
    games: StoredGame[],
    reviews: (Reviewed | null)[],
    stale: Map<number, string>,
  ): Promise<void> {
    if (stale.size === 0) return;
    // A backup only reads. Any other data job holds the database's lock, or is about to replace the database.
    while ((this.#data.status.work?.task ?? 'backingUp') !== 'backingUp') await setTimeout(LOOK_EVERY_MS);
    if (!db.sqlite.open) return;
    db.transaction(() => {
      games.forEach((game, index) => {
        const [seats, signature] = [reviews[index]?.seats, stale.get(game.id)];
        if (signature && seats?.length) keep(db, game, seats, signature);
      });
    });
    this.onSaved?.();
  }
}
