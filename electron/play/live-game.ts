import type { GameEvent } from '../../engine/core/events.ts';
import type { TableGame } from '../../engine/core/game.ts';
import { isChoice, isOver, opensTurn, type Choice } from '../../engine/core/prompt.ts';
import { SeededRandom } from '../../engine/core/random.ts';
import { Refusal } from '../../engine/core/refusal.ts';
import type { Step } from '../../engine/core/step.ts';
import { runTurns } from '../../engine/core/turns.ts';
import type { Frame } from '../../engine/core/view.ts';
import { GAMES } from '../../engine/games/index.ts';
import { HARBOURS } from '../../engine/voyage/coasts.ts';
import type { Action, Chooser, Next, Order, Orders, TableOpening, TableState, TableUpdate } from '../contract/index.ts';
import { TERMS } from '../database/counts-for.ts';
import type { Database } from '../database/database.ts';
import { loadOrders, markPlayedOut, saveChanges, saveOrders, saveUncovered } from '../database/games.ts';
import { loadSwitches } from '../database/help.ts';
import { gameSummary } from '../database/history.ts';
import { readingGame, replayingStored, type StoredGame } from '../database/load-game.ts';
import type { Sliced } from '../database/slices.ts';
import { seatsThatFinished } from '../database/voyages.ts';
import { readAnswer } from './answer.ts';
import { ChangeRecorder } from './changes.ts';
import { GameGuide } from './game-guide.ts';
import { LiveCoach } from './live-coach.ts';
import { Seating } from './seating.ts';
import { undoPointAfter, type UndoPoint } from './undo-point.ts';

/** A batch ends at the first new turn after this many steps, so that the main process is never busy for long. */
const STEPS_PER_BATCH = { shown: 16, skipped: 1000 };
export const PAST_EVENTS_SHOWN = 200;

interface Replayed extends Pick<TableUpdate, 'frames' | 'unseen'> {
  game: TableGame;
  guide: GameGuide;
  undoPoint?: UndoPoint;
}

/** A game in play moves only when the page asks, so a game that the player has left stands still. */
export class LiveGame {
  readonly id: number;
  readonly coach: LiveCoach;
  readonly #db: Database;
  readonly #stored: StoredGame;
  readonly #random: SeededRandom;
  readonly #seating: Seating;
  readonly #guide: GameGuide;
  readonly #opening: Pick<TableUpdate, 'frames' | 'unseen'>;
  #game: TableGame;
  #undoPoint?: UndoPoint;

  static *loading(db: Database, id: number): Sliced<LiveGame> {
    const stored = yield* readingGame(db, id);
    const { record, seed, origin, status } = stored;
    if (!TERMS[origin].playable || status === 'abandoned' || !seed) throw new Refusal('notPlayable');
    const [seating, guide] = [new Seating(stored, loadOrders(db, id)), new GameGuide(stored)];
    const [frames, past]: [Frame[], GameEvent[]] = [[], []];
    let undoPoint: UndoPoint | undefined;
    const game = yield* replayingStored(stored, {
      beforeStep(step, table) {
        undoPoint = undoPointAfter(undoPoint, step, table, stored, stored.choosers[table.stepCount]);
      },
      event(event, table) {
        if (record.steps.length === 0) frames.push(table.frame(event, seating.viewer));
        // A newcomer has enough to read without the moves that set up a first game.
        else if (!guide.isOn) past.push(table.seenBy(event, seating.viewer));
      },
    });
    const unseen = past.slice(-PAST_EVENTS_SHOWN);
    return new LiveGame(db, stored, new SeededRandom(seed), seating, { game, guide, undoPoint, frames, unseen });
  }

  private constructor(db: Database, stored: StoredGame, random: SeededRandom, seating: Seating, replayed: Replayed) {
    this.id = stored.id;
    this.coach = new LiveCoach(db, stored, seating, () => this.#game);
    this.#db = db;
    this.#stored = stored;
    this.#random = random;
    this.#seating = seating;
    this.#guide = replayed.guide;
    this.#opening = { frames: replayed.frames, unseen: replayed.unseen };
    this.#game = replayed.game;
    this.#undoPoint = replayed.undoPoint;
  }

  opening(): TableOpening {
    const { seats, record } = this.#stored;
    const saved = { ...gameSummary(this.#db, this.id), switches: loadSwitches(this.#db, this.id) };
    const firstGame = HARBOURS.find(({ kind, game }) => kind === 'first' && game === record.game);
    const taught = this.#guide.isOn ? this.#seating.people : seatsThatFinished(this.#db, this.id, firstGame?.id ?? '');
    return { ...this.#opening, state: this.#state(), seats, houseRules: record.houseRules ?? {}, saved, taught };
  }

  withdrawOrder(seat: number, question: string): TableState {
    if (!this.#seating.isPerson(seat)) throw new Refusal('badCall');
    saveOrders(this.#db, this.id, seat, { ...this.#seating.orders[seat], [question]: undefined });
    this.#seating.orders = loadOrders(this.#db, this.id);
    return this.#state();
  }

  switchCover(isOn: boolean): TableState {
    if (!TERMS[this.#stored.origin].informal) throw new Refusal('badCall');
    saveUncovered(this.#db, this.id, !isOn);
    this.#seating.isUncovered = !isOn;
    return this.#state();
  }

  /** An action with an old revision was meant for an earlier prompt, and is ignored unless it is giving up. */
  act(revision: number, action: Action): TableUpdate {
    const { prompt, stepCount } = this.#game;
    if (action.kind === 'quit' && this.#mayGiveUp().includes(action.seat)) return this.#play(action);
    if (revision === stepCount && !isOver(prompt)) {
      if (action.kind === 'go' || action.kind === 'skip')
        return this.#play(undefined, action.kind === 'skip' && !this.#guide.isOn);
      if (action.kind === 'uncover' && this.#seating.isCovered(prompt.seat)) this.#seating.viewer = prompt.seat;
      if (isChoice(prompt) && this.#seating.isAsked(prompt)) {
        if (action.kind === 'choose') return this.#answer(readAnswer(this.#game, action.step));
        if (action.kind === 'order') return this.#giveOrder(prompt, action.order);
        if (action.kind === 'playOut') return this.#playOut(prompt);
      }
    }
    return this.#unchanged();
  }

  #unchanged(): TableUpdate {
    return { state: this.#state(), frames: [], unseen: [] };
  }

  #answer(step: Step): TableUpdate {
    return this.#guide.allows(this.#game, step) ? this.#play(step) : this.#unchanged();
  }

  // Sets a standing order and answers the open question with it, which counts as a choice by hand. If the order gives
  // no step for this question, the question stays open.
  #giveOrder(choice: Choice, order: Order): TableUpdate {
    const standing = GAMES[this.#stored.record.game].play?.orders;
    if (this.#seating.isByHand || !standing?.schema.safeParse(order).success) throw new Refusal('badCall');
    const { orders } = this.#seating;
    const withOrder = orders.with(choice.seat, { ...orders[choice.seat], [choice.question]: order });
    return this.#play(standing.stepFor(order, choice, this.#game), false, withOrder);
  }

  // The moves are made without frames, up to the end or the next person's choice. The first is saved as the person's
  // own, as with a standing order, so that Undo comes back to this question.
  #playOut(choice: Choice): TableUpdate {
    if (!this.#seating.offersPlayOut(this.#game)) throw new Refusal('badCall');
    markPlayedOut(this.#db, this.id, choice.seat, this.#game.stepCount);
    this.#seating.playOut(choice.seat);
    return this.#play(this.#seating.choose(choice, this.#game, this.#random), true);
  }

  /** Play happens on a copy, which is adopted only once its steps are saved, so a failed save changes nothing. */
  #play(byHand: Step | undefined, skipping = false, orders: Orders[] = this.#seating.orders): TableUpdate {
    const game = this.#game.clone();
    const seating = this.#seating;
    const recorder = new ChangeRecorder(this.#stored.seats);
    const [frames, unseen]: [Frame[], GameEvent[]] = [[], []];
    let undoPoint = this.#undoPoint;

    const take = (step: Step, chooser: Chooser = seating.isPerson(game.mover) ? 'order' : 'computer'): void => {
      undoPoint = undoPointAfter(undoPoint, step, game, this.#stored, chooser);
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

  #mayGiveUp(): number[] {
    if (this.#guide.isOn) return [];
    return this.#seating.people.filter((seat) => this.#game.accepts({ kind: 'quit', seat }));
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
    const [game, seating, point] = [this.#game, this.#seating, this.#undoPoint];
    const { prompt } = game;
    seating.passScreen(prompt);
    const next = this.#next();
    const viewer = next === 'uncover' ? 'onlooker' : seating.viewer;
    const question = next === 'choice' && isChoice(prompt) ? prompt : undefined;
    return {
      revision: game.stepCount,
      view: game.view(viewer),
      prompt,
      preview: game.preview?.(viewer),
      next,
      undo: point ? { round: point.round, seat: point.choice.seat, barredBy: point.barredBy } : null,
      isUncovered: seating.isUncovered,
      coachSeat: seating.coachSeat(prompt),
      mayGiveUp: this.#mayGiveUp(),
      offersPlayOut: seating.offersPlayOut(game),
      peopleAreIn: seating.people.some((seat) => seating.isPerson(seat) && !game.out.includes(seat)),
      orders: seating.orders.map((own, seat) => (game.out.includes(seat) ? {} : own)),
      offeredOrders: question ? seating.ordersOfferedAt(question) : [],
      guide: this.#guide.at(game),
      orderHeld: question !== undefined && question.question in seating.orders[question.seat],
    };
  }
}
