import type { Bot } from '../bot.ts';
import type { Choice } from '../prompt.ts';
import type { Params } from '../refusal.ts';
import type { Step } from '../step.ts';
import type { BoardView, View } from '../view.ts';

/** A reason in plain words, as a code of the message catalogue. Parameters in `money` are amounts. */
export interface Reason {
  code: string;
  params: Params;
  money: Record<string, number>;
}

/** Judges one board game from what a player sees. Every chance is that of the seat on turn to win. */
export interface Evaluator {
  /** The answers worth weighing. For a bet, a fine spread of sizes. */
  candidates(choice: Choice): Step[];
  /** The chance after each of these legal steps. */
  weigh(choice: Choice, view: BoardView, steps: Step[]): number[];
  /** The chance before a throw that no question precedes. */
  beforeThrow?(view: BoardView): number;
  explain(choice: Choice, view: BoardView, best: Step): Reason;
}

export interface Option {
  step: Step;
  chance: number;
}

export function boardOf(view: View): BoardView {
  if (view.game === 'hook') throw new Error('The card game has no position to judge');
  return view;
}

/** The best first. Of equals, the earlier candidate leads, and "no" is always the first. */
export function rankOptions(
  evaluator: Evaluator,
  choice: Choice,
  view: View,
  steps = evaluator.candidates(choice),
): Option[] {
  const chances = evaluator.weigh(choice, boardOf(view), steps);
  return steps.map((step, index) => ({ step, chance: chances[index] })).sort((a, b) => b.chance - a.chance);
}

export function expertOf(evaluator: Evaluator): Bot {
  return (choice, look) => rankOptions(evaluator, choice, look())[0].step;
}
