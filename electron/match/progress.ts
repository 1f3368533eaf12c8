import type { GameEvent } from '../../engine/events.ts';
import type { TableGame } from '../../engine/game.ts';
import type { ReplayObserver } from '../../engine/record.ts';
import { formatStep, type Step } from '../../engine/step.ts';
import type { Progress } from '../storage/games.ts';

/** Watches a game go by, and gathers what the database must be told. */
export class ProgressRecorder implements ReplayObserver {
  readonly steps: string[] = [];
  readonly #throws: Progress['throws'] = [];
  readonly #ledger: Progress['ledger'] = [];

  beforeStep(step: Step, game: TableGame): void {
    if (step.kind === 'roll') this.#throws.push({ seat: game.mover, face: step.face });
    this.steps.push(formatStep(step));
  }

  event(event: GameEvent, game: TableGame): void {
    if (event.type !== 'money' || event.amount === 0) return;
    const { seat, reason, amount, fee, tax, balance } = event;
    this.#ledger.push({ step: game.stepCount, turn: game.turn, seat, reason, amount, fee, tax, balance });
  }

  progress(game: TableGame): Progress {
    const { stepCount, turn, prompt } = game;
    const result = prompt.kind === 'over' ? prompt : undefined;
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
