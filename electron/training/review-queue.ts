import { setTimeout } from 'node:timers/promises';
import pLimit from 'p-limit';
import type { Authorship } from '../../engine/coach/graded-review.ts';
import { readHouseRules } from '../../engine/core/house-rules.ts';
import { ignoreRefusal, Refusal } from '../../engine/core/refusal.ts';
import { GAMES } from '../../engine/games/index.ts';
import type { GameRecord } from '../../engine/records/record.ts';
import type { Verified } from '../../engine/records/verify.ts';
import { TERMS } from '../database/counts-for.ts';
import type { Database } from '../database/database.ts';
import { saveDrills } from '../database/drills.ts';
import { readingGame, type StoredGame } from '../database/load-game.ts';
import {
  gamesBefore,
  keepFindings,
  lastEnded,
  profilesAt,
  reviewableAmong,
  saveFindings,
  type Reviewable,
} from '../database/reviews.ts';
import { inSlices } from '../database/slices.ts';
import type { DataFolder } from '../recovery/data-folder.ts';
import type { Reviewed, RunJob, SeatReview } from './review-jobs.ts';

/** Batches are this small so that reading or saving one never blocks the main process for long. */
const GAMES_AT_ONCE = 10;
/** Background reviews wait until the player has done nothing for this long. */
const QUIET_SECONDS = 1.5;
/** While a data job keeps reviews from being saved, the queue checks this often whether the job has ended. */
const LOOK_EVERY_MS = 50;

/** An attempt to review a damaged game has no review, and no game either if that could not be read. */
interface Attempt {
  id: number;
  game?: StoredGame;
  reviewed: Reviewed | null;
}

function authorshipOf({ copiedSteps, choosers, seats, helpedFrom }: StoredGame): Authorship {
  const automatic = choosers.flatMap((chooser, step) => (chooser === 'order' || chooser === 'computer' ? step : []));
  return {
    copiedSteps,
    helpedFrom,
    notByHand: seats.map(({ computer }) => (computer ? [] : automatic)),
    withoutDrills: seats.flatMap(({ profileId }, seat) => (profileId ? [] : seat)),
  };
}

const unreviewedAmong = (db: Database, ids: number[]): number[] =>
  reviewableAmong(db, ids).flatMap(({ id, evaluator }) => (evaluator === null ? id : []));

function saveReview(db: Database, { id, record }: StoredGame, seats: SeatReview[], evaluator: string): void {
  // The seats are read again, since the game or a profile at its table may have been deleted during the review.
  for (const { seat, profileId } of profilesAt(db, id)) {
    saveFindings(db, id, profileId, { ...seats[seat], evaluator });
    saveDrills(db, { profileId, game: record.game }, id, record, seats[seat].drills);
  }
}

/** The profiles' games are reviewed once they end. A stored review is made again only when the coach changes. */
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

  /** Gives a game's review as JSON, for the screen. Only one screen is open, so the previous such review is aborted. */
  async review(id: number, loading: StoredGame | Promise<StoredGame>): Promise<string> {
    const { db } = this.#data;
    this.#onScreen?.controller.abort();
    const { signal } = (this.#onScreen = { id, controller: new AbortController() }).controller;
    // The game is awaited only now, because a request that loads slowly must not abort one that came after it.
    const game = await loading;
    // Finding the coach's signature costs as much as a review, so a game with a stored review leaves that to the sweep.
    const stale = await this.staleAmong(db, unreviewedAmong(db, [game.id]));
    const reviewed = await this.#reviewOf(game, signal).catch((error: unknown) => {
      if (!signal.aborted) throw error;
      // The screen has gone, so the review is made in the background for its drills. A later sweep retries a failure.
      this.catchUp([...stale.keys()]).catch(() => undefined);
      throw new Refusal('interrupted');
    });
    if (!reviewed) throw new Refusal('gameDamaged', { id: game.id });
    await this.#save(db, [{ id, game, reviewed }], stale);
    return reviewed.json;
  }

  cancelReview(gameId: number): void {
    if (this.#onScreen?.id === gameId) this.#onScreen.controller.abort();
  }

  /** Updates these games' stored reviews, the newest first. With `whenQuiet`, each batch waits for an idle player. */
  async catchUp(ids: number[], whenQuiet = false): Promise<void> {
    const { db } = this.#data;
    const newestFirst = ids.toSorted((a, b) => b - a);
    while (newestFirst.length > 0 && db.sqlite.open) {
      if (whenQuiet) await this.#quiet();
      // Batches run one at a time, so that two callers never use two cores or review one game twice.
      await this.#inTurn(() => this.#reviewBatch(db, newestFirst));
    }
  }

  /** Runs `catchUp`, and refuses if the database was closed meanwhile, so that the caller can safely read it next. */
  async require(ids: number[], whenQuiet = false): Promise<void> {
    const { db } = this.#data;
    await this.catchUp(ids, whenQuiet);
    if (!db.sqlite.open) throw new Refusal('dataClosed');
  }

  /** Like `require`, but makes do with an older coach's reviews, so that a screen never waits for the sweep. */
  requireMissing(ids: number[]): Promise<void> {
    return this.require(unreviewedAmong(this.#data.db, ids));
  }

  /** An abandoned game has no result screen to ask for its review, so the games that ended last are reviewed here. */
  catchUpWithLatest(): Promise<void> {
    return this.requireMissing(lastEnded(this.#data.db, GAMES_AT_ONCE));
  }

  /** Reviews one seat's play in any game, and stores nothing. */
  async reviewSeat(game: StoredGame, seat: number): Promise<Pick<SeatReview, 'accuracy' | 'slips' | 'weighty'>> {
    return (await this.#reviewOf(game))?.seats.at(seat) ?? { accuracy: null, slips: [], weighty: 0 };
  }

  /** Derives every card, price and die from the seed, and refuses the first that differs. */
  async verify(record: GameRecord): Promise<Verified> {
    const found = await this.#run('verify', record);
    if ('code' in found) throw new Refusal(found);
    return found;
  }

  // Gives the record without its seed if that seed is wrong, so that it goes into no export or challenge code. Version
  // 1.1.0 imported seeds without checking them.
  async withTrueSeed({ origin, record }: StoredGame): Promise<GameRecord> {
    if (TERMS[origin].firstTry || record.seed === undefined) return record;
    const isTrue = await this.verify(record).catch(ignoreRefusal);
    return isTrue ? record : { ...record, seed: undefined, seedSha256: undefined };
  }

  /** Puts off background reviews for a moment, because the player is doing something that they must not slow. */
  giveWay(): void {
    this.#quietAt = process.uptime() + QUIET_SECONDS;
  }

  /** Brings every game's review up to date, and returns false if the database was closed before the end. */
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

  /** Maps each game whose review is missing or by an older coach to the signature of the present coach. */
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

  /** Takes a batch from the front of `waiting`. If another caller is in line, it puts back the games not yet begun. */
  async #reviewBatch(db: Database, waiting: number[]): Promise<void> {
    const ids = waiting.splice(0, GAMES_AT_ONCE);
    const stale = db.sqlite.open ? await this.staleAmong(db, ids) : new Map<number, string>();
    const attempts: Attempt[] = [];
    // Games go to the worker one at a time, so that a review for the screen waits for one game at most.
    for (const id of stale.keys()) {
      if (attempts.length > 0 && this.#inTurn.pendingCount > 0) {
        waiting.unshift(...ids.filter((other) => other <= id));
        break;
      }
      if (!db.sqlite.open) return;
      const game = await inSlices(readingGame(db, id)).catch(ignoreRefusal);
      attempts.push({ id, game, reviewed: game ? await this.#reviewOf(game) : null });
    }
    await this.#save(db, attempts, stale);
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
    // A failed request is removed from the cache, so that the next one tries again.
    signature.catch(() => this.#signatures.delete(table));
    return signature;
  }

  async #save(db: Database, attempts: Attempt[], stale: Map<number, string>): Promise<void> {
    if (stale.size === 0) return;
    // Saving waits for any data job but a backup, because the other jobs lock the database or are about to replace it.
    while ((this.#data.status.work?.task ?? 'backingUp') !== 'backingUp') await setTimeout(LOOK_EVERY_MS);
    if (!db.sqlite.open) return;
    db.transaction(() => {
      for (const { id, game, reviewed } of attempts) {
        const signature = stale.get(id);
        if (!signature) continue;
        if (game && reviewed?.seats.length) saveReview(db, game, reviewed.seats, signature);
        else keepFindings(db, id, signature);
      }
    });
    this.onSaved?.();
  }
}
