import { chancesToWin } from '../../engine/coach/chances.ts';
import { optionsAt, type Options } from '../../engine/coach/options.ts';
import type { Chances, Evaluator } from '../../engine/core/evaluator.ts';
import type { GameEvent } from '../../engine/core/events.ts';
import type { TableGame } from '../../engine/core/game.ts';
import { isChoice, isOver, opensTurn, type Choice } from '../../engine/core/prompt.ts';
import { SeededRandom } from '../../engine/core/random.ts';
import { Refusal } from '../../engine/core/refusal.ts';
import { formatStep, isQuit, parseStep, type Step } from '../../engine/core/step.ts';
import { runTurns } from '../../engine/core/turns.ts';
import type { Frame } from '../../engine/core/view.ts';
import { GAMES } from '../../engine/games/index.ts';
import { coachOf } from '../../engine/records/review.ts';
import type { Action, Chooser, Next, Order, Orders, TableOpening, TableState, TableUpdate } from '../contract/index.ts';
import { loadScoreToBeat } from '../database/challenges.ts';
import type { Database } from '../database/database.ts';
import { loadOrders, markCoached, saveChanges, saveOrders } from '../database/games.ts';
import { replayStored, type StoredGame } from '../database/load-game.ts';
import { matchOf } from '../database/matches.ts';
import { ChangeRecorder } from './changes.ts';
import { undoPointAfter, type UndoPoint } from './practice.ts';
import { Seating } from './seating.ts';

/** An answer from the page, as a step that the game takes. */
export function readAnswer(game: TableGame, answer: Step): Step {
  // Written out and read again, it is a step of this game or none.
  const written = formatStep(game.notation, answer);
  const step = parseStep(game.notation, written);
  if (!step || isQuit(step)) throw new Refusal('badCall');
  if (!game.accepts(step)) throw game.refuse(written);
  return step;
}

/** A batch ends at the first new turn past this many steps, so the main process is never busy for long. */
const STEPS_PER_BATCH = { shown: 16, skipped: 1000 };
export const PAST_EVENTS_SHOWN = 200;

/** One saved game in play. It moves only when the page asks, so a game that has been left stands still. */
export class LiveGame {
  readonly id: number;
  readonly #db: Database;
  readonly #stored: StoredGame;
  readonly #random: SeededRandom;
  readonly #seating: Seating;
  readonly #coach?: Evaluator;
  readonly #opening: Pick<TableUpdate, 'frames' | 'unseen'>;
  #game: TableGame;
  #undoPoint?: UndoPoint;

  constructor(db: Database, stored: StoredGame) {
    const { record, seed } = stored;
    if (stored.origin === 'imported' || stored.status === 'abandoned' || !seed) throw new Refusal('notPlayable');
    this.id = stored.id;
    this.#db = db;
    this.#stored = stored;
    this.#random = new SeededRandom(seed);
    this.#seating = new Seating(stored, loadOrders(db, stored.id));
    // The try that goes on the calendar is unaided.
    this.#coach = stored.origin === 'daily' ? undefined : coachOf(record);

    const { viewer } = this.#seating;
    const frames: Frame[] = [];
    const past: GameEvent[] = [];
    this.#game = replayStored(stored, {
      beforeStep: (step, game) => {
        this.#undoPoint = undoPointAfter(this.#undoPoint, step, game, stored.seats, stored.choosers[game.stepCount]);
      },
      event(event, game) {
        if (record.steps.length === 0) frames.push(game.frame(event, viewer));
        else past.push(game.seenBy(event, viewer));
      },
    });
    this.#opening = { frames, unseen: past.slice(-PAST_EVENTS_SHOWN) };
  }

  opening(): TableOpening {
    const { seats, origin, record } = this.#stored;
    const { houseRules = {} } = record;
    const stakes = { match: matchOf(this.#db, this.id), scoreToBeat: loadScoreToBeat(this.#db, this.id) };
    return {
      ...this.#opening,
      state: this.#state(),
      seats,
      origin,
      hasCoach: Boolean(this.#coach),
      houseRules,
      ...stakes,
    };
  }

  withdrawOrder(seat: number, question: string): TableState {
    if (!this.#seating.isPerson(seat)) throw new Refusal('badCall');
    saveOrders(this.#db, this.id, seat, { ...this.#seating.orders[seat], [question]: undefined });
    this.#seating.orders = loadOrders(this.#db, this.id);
    return this.#state();
  }

  hint(): Options | null {
    const { prompt } = this.#game;
    if (!isChoice(prompt) || !this.#isAsked(prompt)) return null;
    return this.#consult((coach) => optionsAt(coach, this.#game, prompt));
  }

  /** The options, if this answer is a blunder. */
  blunderIn(answer: Step): Options | null {
    const { prompt } = this.#game;
    if (!isChoice(prompt) || !this.#isAsked(prompt)) return null;
    const step = readAnswer(this.#game, answer);
    const options = this.#consult((coach) => optionsAt(coach, this.#game, prompt, step));
    return options?.graded?.grade === 'blunder' ? options : null;
  }

  /** A seat's chance says something of its secrets, so in such a game only its own screen gets it. */
  chance(): Chances | null {
    const { prompt } = this.#game;
    const isSecret = GAMES[this.#stored.record.game].hasSecrets && isChoice(prompt) && !this.#isAsked(prompt);
    return isSecret ? null : this.#consult((coach) => chancesToWin(coach, this.#game));
  }

  /** An action aimed at an earlier prompt does nothing. Giving up answers no prompt, so it cannot be stale. */
  act(revision: number, action: Action): TableUpdate {
    const { prompt, stepCount } = this.#game;
    if (action.kind === 'quit' && this.#mayGiveUp().includes(action.seat)) return this.#play(action);
    if (revision === stepCount && !isOver(prompt)) {
      if (action.kind === 'go' || action.kind === 'skip') return this.#play(undefined, action.kind === 'skip');
      if (action.kind === 'uncover' && this.#seating.isCovered(prompt.seat)) this.#seating.viewer = prompt.seat;
      if (isChoice(prompt) && this.#isAsked(prompt)) {
        if (action.kind === 'choose') return this.#play(readAnswer(this.#game, action.step));
        if (action.kind === 'order') return this.#giveOrder(prompt, action.order);
      }
    }
    return { state: this.#state(), frames: [], unseen: [] };
  }

  /** The click that gives an order is a choice by hand. An order that is held back leaves the question open. */
  #giveOrder(choice: Choice, order: Order): TableUpdate {
    const standing = GAMES[this.#stored.record.game].play?.orders;
    if (!standing?.schema.safeParse(order).success) throw new Refusal('badCall');
    const { orders } = this.#seating;
    const withOrder = orders.with(choice.seat, { ...orders[choice.seat], [choice.question]: order });
    return this.#play(standing.stepFor(order, choice, this.#game), false, withOrder);
  }

  /** Plays on a copy, which replaces the game only once its steps are saved. */
  #play(byHand: Step | undefined, skipping = false, orders: Orders[] = this.#seating.orders): TableUpdate {
    const game = this.#game.clone();
    const seating = this.#seating;
    const recorder = new ChangeRecorder(this.#stored.seats);
    const [frames, unseen]: [Frame[], GameEvent[]] = [[], []];
    let undoPoint = this.#undoPoint;

    const take = (step: Step, chooser: Chooser = seating.isPerson(game.mover) ? 'order' : 'computer'): void => {
      undoPoint = undoPointAfter(undoPoint, step, game, this.#stored.seats, chooser);
      recorder.beforeStep(step, game, chooser);
      game.apply(step, (event) => {
        recorder.event(event, game);
        if (skipping) unseen.push(game.seenBy(event, seating.viewer));
        else frames.push(game.frame(event, seating.viewer));
      });
    };
    const pauses = (): boolean => {
      const isFull = recorder.steps.length >= STEPS_PER_BATCH[skipping ? 'skipped' : 'shown'];
      return opensTurn(game.prompt) && (isFull || (!skipping && seating.isPerson(game.mover)));
    };
    const random = this.#random;
    if (byHand) take(byHand, 'person');
    if (!byHand || !pauses())
      runTurns(game, { random, choose: (choice) => seating.choose(choice, game, random, orders), take, pauses });

    this.#db.transaction(() => {
      if (orders !== seating.orders) orders.forEach((own, seat) => saveOrders(this.#db, this.id, seat, own));
      if (recorder.steps.length > 0) saveChanges(this.#db, this.id, recorder.changes(game));
    });
    seating.orders = orders;
    this.#game = game;
    this.#undoPoint = undoPoint;
    return { state: this.#state(), frames, unseen };
  }

  #isAsked({ seat }: Choice): boolean {
    return this.#seating.isPerson(seat) && !this.#seating.isCovered(seat);
  }

  #mayGiveUp(): number[] {
    return this.#seating.people.filter((seat) => this.#game.accepts({ kind: 'quit', seat }));
  }

  /** Any use of the coach marks the game. */
  #consult<Answer>(ask: (coach: Evaluator) => Answer | undefined): Answer | null {
    if (!this.#coach) return null;
    markCoached(this.#db, this.id);
    return ask(this.#coach) ?? null;
  }

  #next(): Next {
    const { prompt } = this.#game;
    if (isOver(prompt)) return 'end';
    if (!this.#seating.isPerson(prompt.seat)) return 'automatic';
    if (this.#seating.isCovered(prompt.seat)) return 'uncover';
    if (isChoice(prompt) && !this.#seating.choose(prompt, this.#game, this.#random)) return 'choice';
    return prompt.opensTurn ? 'go' : 'automatic';
  }

  #state(): TableState {
    const [game, seating, next] = [this.#game, this.#seating, this.#next()];
    const { prompt } = game;
    const viewer = next === 'uncover' ? 'onlooker' : seating.viewer;
    const question = next === 'choice' && isChoice(prompt) ? prompt : undefined;
    return {
      revision: game.stepCount,
      view: game.view(viewer),
      prompt,
      preview: game.preview?.(viewer),
      next,
      undoRound: this.#undoPoint?.round ?? null,
      mayGiveUp: this.#mayGiveUp(),
      peopleAreIn: seating.people.some((seat) => !game.out.includes(seat)),
      orders: seating.orders.map((own, seat) => (game.out.includes(seat) ? {} : own)),
      offeredOrders: question ? seating.ordersOfferedAt(question) : [],
      orderHeld: question !== undefined && question.question in seating.orders[question.seat],
    };
  }
}
