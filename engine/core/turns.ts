import type { GameEvent } from './events.ts';
import type { TableGame } from './game.ts';
import { isChoice, isOver, type Choice } from './prompt.ts';
import type { SeededRandom } from './random.ts';
import { parseStep, type Step } from './step.ts';

/** A Host is whatever runs a game: the app, the arena or the terminal. */
export interface Host {
  random: SeededRandom;
  /** Returns undefined for a choice that must wait for a person. */
  choose(choice: Choice): Step | undefined;
  take(step: Step): void;
  /** The turn loop calls `pauses` after each step, and stops if it returns true. */
  pauses?(): boolean;
}

/** Every host uses this turn loop. It plays until the game is over, a person must choose, or the host wants a pause. */
export function runTurns(game: TableGame, host: Host): void {
  do {
    const { prompt } = game;
    if (isOver(prompt)) return;
    const step = isChoice(prompt) ? host.choose(prompt) : game.forcedStep?.(host.random);
    if (!step) return;
    host.take(step);
  } while (!host.pauses?.());
}

export interface ReplayObserver {
  event?(event: GameEvent, game: TableGame): void;
  beforeStep?(step: Step, game: TableGame): void;
}

export function applySteps(game: TableGame, steps: readonly string[], observer: ReplayObserver = {}): void {
  const listener = observer.event && ((event: GameEvent) => observer.event?.(event, game));
  for (const text of steps) {
    const step = parseStep(game.notation, text);
    if (!step) throw game.refuse(text);
    observer.beforeStep?.(step, game);
    game.apply(step, listener);
  }
}
