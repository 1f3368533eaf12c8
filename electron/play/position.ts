import type { GameEvent } from '../../engine/core/events.ts';
import type { TableGame } from '../../engine/core/game.ts';
import { isChoice, isOver } from '../../engine/core/prompt.ts';
import type { Step } from '../../engine/core/step.ts';
import type { Frame, Viewer } from '../../engine/core/view.ts';
import type { TableState } from '../contract/index.ts';

/** Gives the state of a table that is no saved game, as the seat on turn sees it. */
export function unsavedState(game: TableGame): TableState {
  const { mover, prompt } = game;
  return {
    revision: game.stepCount,
    view: game.view(mover),
    prompt,
    preview: game.preview?.(mover),
    next: isOver(prompt) ? 'end' : isChoice(prompt) ? 'choice' : 'face',
    undo: null,
    isUncovered: false,
    coachSeat: null,
    mayGiveUp: [],
    offersPlayOut: false,
    peopleAreIn: true,
    orders: [],
    offeredOrders: [],
    orderHeld: false,
  };
}

/** Applies a step, and returns the frames that animate it for a viewer. */
export function framesOf(game: TableGame, step: Step, viewer: Viewer): Frame[] {
  const frames: Frame[] = [];
  game.apply(step, (event: GameEvent) => frames.push(game.frame(event, viewer)));
  return frames;
}
