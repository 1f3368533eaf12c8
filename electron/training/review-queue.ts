import { setTimeout } from 'node:timers/promises';
import { drillsIn } from '../../engine/coach/drills.ts';
import type { GradedChoice } from '../../engine/coach/graded-choice.ts';
import { choicesByHand, type Authorship, type GradedReview } from '../../engine/coach/graded-review.ts';
import { habitsIn } from '../../engine/coach/lesson.ts';
import { readHouseRules } from '../../engine/core/house-rules.ts';
import { Refusal } from '../../engine/core/refusal.ts';
import { GAMES } from '../../engine/games/index.ts';
import type { Review } from '../../engine/records/review.ts';
import type { Database } from '../database/database.ts';
import { saveDrills } from '../database/drills.ts';
import { readGame, type StoredGame } from '../database/load-game.ts';
import { gamesBefore, reviewableAmong, saveFindings, type Reviewable } from '../database/reviews.ts';
import type { DataFolder } from '../recovery/data-folder.ts';
import type { RunJob } from './review-jobs.ts';

/** So few that reading them, or saving what was found, never keeps the main process for long. */
const GAMES_AT_ONCE = 10;
/** Old games wait until the player has asked for nothing for this long. */
const QUIET_SECONDS = 1.5;

function unlessRefused<T>(body: () => T): T | undefined {
  try {
    return body();
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

function authorshipOf({ copiedSteps, choosers, seats }: StoredGame): Authorship {
  const automatic = choosers.flatMap((chooser, step) => (chooser === 'order' || chooser === 'computer' ? step : []));
  return { copiedSteps, notByHand: seats.map(({ computer }) => (computer ? [] : automatic)) };
}

function keep(db: Database, game: StoredGame, review: GradedReview, evaluator: string): void {
  const { id, seats, record, status } = game;
  seats.forEach(({ profileId }, seat) => {
    if (profileId === null) return;
    const own = choicesByHand(review.choices, seat, authorshipOf(game));
    const habits = Object.fromEntries(habitsIn(own).map(({ habit, loss }) => [habit, loss]));
    const { accuracy, performance } = review.players[seat];
    saveFindings(db, id, profileId, { evaluator, accuracy, habits, strength: null, weight: null, ...performance });
    // An abandoned game is reviewed for the rating alone.
    if (status === 'finished') saveDrills(db, { profileId, game: record.game }, id, record, drillsIn(own));
  });
}

/** Reviews the profiles' games once they have ended, and keeps what it finds until the coach changes. */
export class ReviewQueue {
  onSaved?: () => void;
  readonly #data: Pick<DataFolder, 'db' | 'status'>;
  readonly #run: RunJob;
  readonly #signatures = new Map<string, Promise<string>>();
  #onScreen?: { id: number; controller: AbortController };
  #lastBatch: Promise<unknown> = Promise.resolve();
  #quietAt = 0;

  constructor(data: Pick<DataFolder, 'db' | 'status'>, run: RunJob) {
    this.#data = data;
    this.#run = run;
  }

  /** Of any game, for the screen. There is one screen, so this ends any review that it asked for before. */
  async review(game: StoredGame): Promise<Review> {
    const { db } = this.#data;
    this.#onScreen?.controller.abort();
    const { signal } = (this.#onScreen = { id: game.id, controller: new AbortController() }).controller;
    const stale = await this.#staleAmong(db, [game.id]);
    const review = await this.#reviewOf(game, signal).catch((error: unknown) => {
      if (!signal.aborted) throw error;
      // The screen has gone, but the profiles still want their drills. The next sweep meets any failure again.
      this.catchUp([...stale.keys()]).catch(() => undefined);
      throw new Refusal('interrupted');
    });
    if (!review) throw new Refusal('gameDamaged', { id: game.id });
    this.#save(db, [game], [review], stale);
    return review;
  }

  cancelReview(gameId: number): void {
    if (this.#onScreen?.id === gameId) this.#onScreen.controller.abort();
  }

  /** Brings these games' stored reviews up to date, the newest first. `whenQuiet` is for a screen that need not wait. */
  async catchUp(ids: number[], whenQuiet = false): Promise<void> {
    const { db } = this.#data;
    const newestFirst = ids.toSorted((a, b) => b - a);
    while (newestFirst.length > 0 && this.#mayUse(db)) {
      if (whenQuiet) await this.#quiet();
      // In turn, so that two callers never take two cores, or review one game twice.
      const batch = this.#lastBatch.then(() => this.#reviewBatch(db, newestFirst.splice(0, GAMES_AT_ONCE)));
      this.#lastBatch = batch.catch(() => undefined);
      await batch;
    }
  }

  /** As `catchUp`, for a caller that goes on to read the database. */
  async require(ids: number[], whenQuiet = false): Promise<void> {
    const { db } = this.#data;
    await this.catchUp(ids, whenQuiet);
    if (!db.sqlite.open) throw new Refusal('dataClosed');
  }

  /** One seat's choices in any game, with nothing stored. */
  async reviewSeat(game: StoredGame, seat: number): Promise<{ accuracy: number | null; choices: GradedChoice[] }> {
    const review = await this.#reviewOf(game);
    if (review?.kind !== 'board') return { accuracy: null, choices: [] };
    return {
      accuracy: review.players[seat].accuracy,
      choices: choicesByHand(review.choices, seat, authorshipOf(game)),
    };
  }

  /** The player is doing something, which the sweep must not slow. */
  giveWay(): void {
    this.#quietAt = process.uptime() + QUIET_SECONDS;
  }

  /** Goes through every game, and says whether it got to the end before the data was wanted for something else. */
  async sweep(): Promise<boolean> {
    const { db } = this.#data;
    for (let last = Infinity; ;) {
      await this.#quiet();
      if (!this.#mayUse(db)) return false;
      const ids = gamesBefore(db, last, GAMES_AT_ONCE);
      if (ids.length === 0) return true;
      await this.catchUp(ids);
      last = ids[ids.length - 1];
    }
  }

  async #quiet(): Promise<void> {
    do await setTimeout(1000 * Math.max(0, this.#quietAt - process.uptime()));
    while (process.uptime() < this.#quietAt);
  }

  async #reviewBatch(db: Database, ids: number[]): Promise<void> {
    const stale = this.#mayUse(db) ? await this.#staleAmong(db, ids) : undefined;
    if (!stale?.size || !this.#mayUse(db)) return;
    const games = [...stale.keys()].flatMap((id) => unlessRefused(() => readGame(db, id)) ?? []);
    const reviews: (Review | null)[] = [];
    // One at a time, so that a review for the screen waits for one game at most.
    for (const game of games) reviews.push(await this.#reviewOf(game));
    this.#save(db, games, reviews, stale);
  }

  #reviewOf(game: StoredGame, signal?: AbortSignal): Promise<Review | null> {
    return this.#run('review', { record: game.record, authorship: authorshipOf(game) }, signal);
  }

  /** A restore replaces the database, and other data jobs hold its lock. */
  #mayUse(db: Database): boolean {
    return db.sqlite.open && !this.#data.status.work;
  }

  async #signatureOf({ game, rules, seats }: Reviewable): Promise<string | undefined> {
    const houseRules = unlessRefused(() => readHouseRules(GAMES[game].houseRules, JSON.parse(rules)));
    if (!GAMES[game].play?.evaluator(houseRules ?? {}, seats)) return undefined;
    const table = game + seats + rules;
    const signature = this.#signatures.get(table) ?? this.#run('signature', { game, houseRules, seats });
    this.#signatures.set(table, signature);
    // A failure is not kept.
    signature.catch(() => this.#signatures.delete(table));
    return signature;
  }

  /** The signature that each game's review should have, for those whose review has not. */
  async #staleAmong(db: Database, ids: number[]): Promise<Map<number, string>> {
    const stale = new Map<number, string>();
    for (const game of reviewableAmong(db, ids)) {
      const signature = await this.#signatureOf(game);
      if (signature && signature !== game.evaluator) stale.set(game.id, signature);
    }
    return stale;
  }

  #save(db: Database, games: StoredGame[], reviews: (Review | null)[], stale: Map<number, string>): void {
    if (stale.size === 0 || !this.#mayUse(db)) return;
    db.transaction(() => {
      games.forEach(({ id }, index) => {
        const [review, signature] = [reviews[index], stale.get(id)];
        // The game, or a profile at its table, may have been deleted meanwhile.
        const game = unlessRefused(() => readGame(db, id));
        if (game && signature && review?.kind === 'board') keep(db, game, review, signature);
      });
    });
    this.onSaved?.();
  }
}
