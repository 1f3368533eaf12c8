import type { GameEvent } from '../../engine/events.ts';
import type { TableGame } from '../../engine/game.ts';
import { isChoice } from '../../engine/prompt.ts';
import type { ReplayObserver } from '../../engine/record.ts';
import { formatStep, type Step } from '../../engine/step.ts';
import type { Chooser, Seat } from '../contract.ts';
import type { Progress } from '../storage/games.ts';

/** Watches a game go by, and gathers what the database must be told. */
export class ProgressRecorder implements ReplayObserver {
  readonly steps: Progress['steps'] = [];
  readonly #throws: Progress['throws'] = [];
  readonly #ledger: Progress['ledger'] = [];
  readonly #seats: Seat[];
  readonly #known: readonly (Chooser | null)[];

  /** A choice whose chooser is not known, by the step's number, is that of whoever has the seat. */
  constructor(seats: Seat[], known: readonly (Chooser | null)[] = []) {
    this.#seats = seats;
    this.#known = known;
  }

  beforeStep(step: Step, game: TableGame, chooser = this.#known[game.stepCount]): void {
    const { prompt } = game;
    if (step.kind === 'roll') this.#throws.push({ seat: game.mover, face: step.face });
    const occupant =
      isChoice(prompt) && this.#seats[prompt.seat].computer && step.kind !== 'quit' ? 'computer' : 'person';
    const chosen = isChoice(prompt) || step.kind === 'quit';
    this.steps.push({ step: formatStep(step), chooser: chosen ? (chooser ?? occupant) : null });
  }

  event(event: GameEvent, game: TableGame): void {
    if (event.type !== 'money' || event.amount === 0) return;
    const { seat, reason, amount, fee, tax, balance } = event;
    this.#ledger.push({ step: game.stepCount, turn: game.turn, seat, reason, amount, fee, tax, balance });
  }

  progress(game: TableGame): Progress {
    const { stepCount, turn, prompt } = game;
    const result = prompt.kind === 'over' ? { winner: prompt.winner, playedOut: prompt.ending !== 'quit' } : undefined;
    return {
      stepCount,
      steps: this.steps,
      ledger: this.#ledger,
      throws: this.#throws,
      turns: turn,
      scores: game.scores(),
      result,
    };
  }
}
