import { isMoney, type GameEvent } from '../../engine/core/events.ts';
import type { TableGame } from '../../engine/core/game.ts';
import { isChoice, isOver } from '../../engine/core/prompt.ts';
import { formatStep, isQuit, isRoll, type Step } from '../../engine/core/step.ts';
import type { ReplayObserver } from '../../engine/core/turns.ts';
import type { Chooser, Seat } from '../contract/index.ts';
import type { GameChanges } from '../database/games.ts';

export class ChangeRecorder implements ReplayObserver {
  readonly steps: GameChanges['steps'] = [];
  readonly #throws: GameChanges['throws'] = [];
  readonly #ledger: GameChanges['ledger'] = [];
  readonly #seats: Seat[];
  readonly #known: readonly (Chooser | null)[];

  /** `known` has the chooser of each step, by its number. Any other choice is credited to whoever has the seat. */
  constructor(seats: Seat[], known: readonly (Chooser | null)[] = []) {
    this.#seats = seats;
    this.#known = known;
  }

  beforeStep(step: Step, game: TableGame, chooser = this.#known[game.stepCount]): void {
    const { prompt } = game;
    if (isRoll(step)) this.#throws.push({ seat: game.mover, face: step.face });
    const occupant = isChoice(prompt) && this.#seats[prompt.seat].computer && !isQuit(step) ? 'computer' : 'person';
    const chosen = isChoice(prompt) || isQuit(step);
    this.steps.push({ step: formatStep(game.notation, step), chooser: chosen ? (chooser ?? occupant) : null });
  }

  event(event: GameEvent, game: TableGame): void {
    if (!isMoney(event) || event.amount === 0) return;
    const { seat, reason, amount, fee, tax, balance } = event;
    this.#ledger.push({ step: game.stepCount, turn: game.turn, seat, reason, amount, fee, tax, balance });
  }

  changes(game: TableGame): GameChanges {
    const { stepCount, turn, round, prompt } = game;
    const result = isOver(prompt) ? { winner: prompt.winner, byGivingUp: prompt.ending === 'quit' } : undefined;
    return {
      stepCount,
      steps: this.steps,
      ledger: this.#ledger,
      throws: this.#throws,
      turns: turn,
      rounds: round,
      scores: game.scores(),
      result,
    };
  }
}
