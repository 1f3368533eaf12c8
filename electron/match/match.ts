import { askBot, chanceStep } from '../../engine/bot.ts';
import { Chance } from '../../engine/chance.ts';
import type { Evaluator } from '../../engine/coach/evaluator.ts';
import { chanceToWin, hint, type Hint } from '../../engine/coach/hint.ts';
import { coachOf } from '../../engine/coach/review.ts';
import type { GameEvent } from '../../engine/events.ts';
import type { TableGame } from '../../engine/game.ts';
import { botOf } from '../../engine/opponents.ts';
import { fits, isChoice, opensTurn } from '../../engine/prompt.ts';
import { replay } from '../../engine/record.ts';
import { Refusal } from '../../engine/refusal.ts';
import type { Question, Step } from '../../engine/step.ts';
import type { Frame } from '../../engine/view.ts';
import type { Action, Chooser, Next, Order, Orders, TableOpening, TableState, TableUpdate } from '../contract.ts';
import type { Database } from '../storage/database.ts';
import { markCoached, saveProgress } from '../storage/games.ts';
import type { StoredGame } from '../storage/load-game.ts';
import { loadOrders, saveOrders } from '../storage/orders.ts';
import { stepByOrder } from './orders.ts';
import { isPersonsChoice } from './practice.ts';
import { ProgressRecorder } from './progress.ts';

/** A batch ends at the first new turn past this many steps, so the main process is never busy for long. */
const STEPS_PER_BATCH = { shown: 16, skipped: 1000 };
const EVENTS_OF_THE_PAST = 200;

/** One saved game in play. It moves only when asked, so a match that has been left is silent. */
export class Match {
  readonly id: number;
  readonly #db: Database;
  readonly #stored: StoredGame;
  readonly #chance: Chance;
  readonly #opening: Pick<TableUpdate, 'frames' | 'unseen'>;
  #orders: Orders[];
  #game: TableGame;
  #canUndo = false;

  constructor(db: Database, stored: StoredGame) {
    const { record, seed } = stored;
    if (stored.origin === 'imported' || stored.status === 'abandoned' || !seed) throw new Refusal('notPlayable');
    this.id = stored.id;
    this.#db = db;
    this.#stored = stored;
    this.#chance = new Chance(seed);
    this.#orders = loadOrders(db, stored.id);

    const frames: Frame[] = [];
    const past: GameEvent[] = [];
    this.#game = replay(record, {
      beforeStep: (step, { prompt, stepCount }) => {
        this.#canUndo ||= isPersonsChoice(step, prompt, stored.seats) && stored.choosers[stepCount] !== 'computer';
      },
      event(event, game) {
        if (record.steps.length === 0) frames.push({ event, view: game.view() });
        else past.push(event);
      },
    });
    this.#opening = { frames, unseen: past.slice(-EVENTS_OF_THE_PAST) };
  }

  opening(): TableOpening {
    const { seats, origin, record } = this.#stored;
    const canGiveUp = fits({ kind: 'quit', seat: 0 }, this.#game.prompt);
    return {
      ...this.#opening,
      state: this.#state(),
      seats,
      origin,
      canGiveUp,
      hasCoach: Boolean(coachOf(record)),
      houseRules: record.houseRules ?? {},
    };
  }

  /** Null withdraws the order. */
  setOrder(seat: number, question: Question, order: Order | null): TableState {
    if (!this.#isPerson(seat)) throw new Refusal('badCall');
    const orders = { ...this.#orders[seat], [question]: order ?? undefined };
    saveOrders(this.#db, this.id, seat, orders);
    this.#orders = loadOrders(this.#db, this.id);
    return this.#state();
  }

  hint(): Hint | null {
    const { prompt } = this.#game;
    return isChoice(prompt) ? this.#consult((coach) => hint(coach, prompt, this.#game.view())) : null;
  }

  chance(): number | null {
    return this.#consult((coach) => chanceToWin(coach, this.#game));
  }

  /** Plays on a copy, which replaces the game only once its steps are saved. */
  act(revision: number, action: Action): TableUpdate {
    const frames: Frame[] = [];
    const unseen: GameEvent[] = [];
    if (!this.#accepts(revision, action)) return { state: this.#state(), frames, unseen };

    const game = this.#game.clone();
    const recorder = new ProgressRecorder(this.#stored.seats);
    const skipping = action.kind === 'skip';
    let step = action.kind === 'go' || action.kind === 'skip' ? this.#unaskedStep(game) : action;
    let canUndo = this.#canUndo;
    while (step) {
      canUndo ||= isPersonsChoice(step, game.prompt, this.#stored.seats);
      recorder.beforeStep(step, game, step === action ? 'person' : this.#unaskedChooser(game));
      game.apply(step, (event) => {
        recorder.event(event, game);
        if (skipping) unseen.push(event);
        else frames.push({ event, view: game.view() });
      });
      step = this.#pausesAt(game, recorder.steps.length, skipping) ? undefined : this.#unaskedStep(game);
    }

    if (recorder.steps.length > 0) saveProgress(this.#db, this.id, recorder.progress(game));
    this.#game = game;
    this.#canUndo = canUndo;
    return { state: this.#state(), frames, unseen };
  }

  /** An action aimed at an earlier prompt does nothing. Giving up answers no prompt, so it cannot be stale. */
  #accepts(revision: number, action: Action): boolean {
    const { prompt, stepCount } = this.#game;
    if (prompt.kind === 'over') return false;
    if (action.kind === 'quit') return this.#isPerson(action.seat);
    if (revision !== stepCount) return false;
    return action.kind === 'go' || action.kind === 'skip' || this.#isPerson(prompt.seat);
  }

  /** Any use of the coach marks the game. */
  #consult<Answer>(ask: (coach: Evaluator) => Answer | undefined): Answer | null {
    const coach = coachOf(this.#stored.record);
    if (!coach) return null;
    markCoached(this.#db, this.id);
    return ask(coach) ?? null;
  }

  #isPerson(seat: number): boolean {
    return this.#stored.seats[seat]?.computer === null;
  }

  /** The next step, if no person has to choose it. */
  #unaskedStep(game: TableGame): Step | undefined {
    const { prompt } = game;
    if (prompt.kind === 'over') return undefined;
    if (!isChoice(prompt)) return chanceStep(game, this.#chance);
    const { computer } = this.#stored.seats[prompt.seat];
    return computer
      ? askBot(botOf(this.#stored.record.game, computer), prompt, game, this.#chance)
      : stepByOrder(this.#orders[prompt.seat][prompt.question], prompt, game.exposure());
  }

  #unaskedChooser({ mover }: TableGame): Chooser {
    return this.#isPerson(mover) ? 'order' : 'computer';
  }

  #pausesAt(game: TableGame, stepsTaken: number, skipping: boolean): boolean {
    if (!opensTurn(game.prompt)) return false;
    if (skipping) return stepsTaken >= STEPS_PER_BATCH.skipped;
    return stepsTaken >= STEPS_PER_BATCH.shown || this.#isPerson(game.mover);
  }

  #next(): Next {
    const { prompt } = this.#game;
    if (prompt.kind === 'over') return 'end';
    if (!this.#isPerson(prompt.seat)) return 'automatic';
    if (!this.#unaskedStep(this.#game)) return 'choice';
    return opensTurn(prompt) ? 'go' : 'automatic';
  }

  #state(): TableState {
    const game = this.#game;
    const { prompt } = game;
    const next = this.#next();
    return {
      revision: game.stepCount,
      view: game.view(),
      prompt,
      reach: game.reach(),
      next,
      orderHeld: next === 'choice' && isChoice(prompt) && prompt.question in this.#orders[prompt.seat],
      canUndo: this.#canUndo,
      orders: this.#orders,
    };
  }
}
