import type { Evaluator } from '../../core/evaluator.ts';
import type { TableGame } from '../../core/game.ts';
import type { Choice } from '../../core/prompt.ts';
import type { Step } from '../../core/step.ts';
import { rankSteps } from '../advice.ts';

/** A line is typical while its luck, summed from the start, is within this much chance of zero. */
export const TYPICAL_LUCK = 0.06;

/** Finding a line is written as a generator that yields wherever the caller may pause. */
export type Finding<Result> = Generator<void, Result>;

/** An Opening is a move to be followed up, as the coach has weighed it. */
export interface Opening {
  /** The steps are empty for playing on, which is the advice to a player who gave up. */
  steps: Step[];
  /** If this is true, the coach has worked the game out to its end, and the line is played that far. */
  isExact: boolean;
  /** This seat wins after the move whatever the dice or the cards, if it plays rightly. */
  forcedWinner?: number;
}

/** A Way is one way that the game could go after a move. */
export interface Way {
  /** Where no throw or deal is typical, a line has two ways: one that goes `well` for the chooser, and one `badly`. */
  kind: 'forced' | 'typical' | 'well' | 'badly';
  /** In a card game, the hidden cards of this table are imagined. */
  start: TableGame;
  steps: Step[];
  /** `share` is the part of all throws or deals that this way stands for. */
  share: number;
  /** Two ways that part at a throw have the count of steps before it, their faces, and the mean chance after those. */
  fork?: { after: number; faces: number[]; chance: number };
}

/** A line lasts until the chooser has moved again, and for two rounds in a game for two. */
export const turnsShown = (game: TableGame): number => Math.max(4, game.scores().length + 1);

export function afterSteps(game: TableGame, steps: Step[]): TableGame {
  const copy = game.clone();
  for (const step of steps) copy.apply(step);
  return copy;
}

/** Returns the first of the items that have the lowest measure. */
export function leastBy<Item>(items: Item[], measure: (item: Item) => number): Item {
  const measures = items.map(measure);
  return items[measures.indexOf(Math.min(...measures))];
}

export function leadIn(game: TableGame, seat: number): number {
  const worth = game.worth?.() ?? game.scores();
  return worth[seat] - Math.max(...worth.toSpliced(seat, 1));
}

/** Finds the step with the highest chance. Of steps that win or lose alike, it takes the one that gains most now. */
export function* bestStep(coach: Evaluator, game: TableGame, choice: Choice): Finding<Step> {
  const view = game.view(choice.seat);
  const ranked = rankSteps(coach, choice, view);
  yield;
  const equals = ranked.filter(({ chance }) => chance === ranked[0].chance).map(({ step }) => step);
  return leastBy(equals, (step) => -(coach.appeal?.(view, step) ?? 0));
}
