import type { TableGame } from '../core/game.ts';
import { isChoice, isOver, opensTurn, type Choice } from '../core/prompt.ts';
import type { View } from '../core/view.ts';
import { rankSteps, type Evaluator, type Reason, type WeighedStep } from './evaluator.ts';

export interface Hint {
  /** The best first. */
  options: WeighedStep[];
  reason: Reason;
}

function optionsToShow(evaluator: Evaluator, choice: Choice, view: View): WeighedStep[] {
  const ranked = rankSteps(evaluator, choice, view);
  const others = evaluator
    .shortlist?.(choice)
    .filter((step) => JSON.stringify(step) !== JSON.stringify(ranked[0].step));
  return others ? rankSteps(evaluator, choice, view, [ranked[0].step, ...others]) : ranked;
}

export function hint(evaluator: Evaluator, choice: Choice, view: View): Hint {
  const options = optionsToShow(evaluator, choice, view);
  return { options, reason: evaluator.explain(choice, view, options[0].step) };
}

/** The first seat's chance to win. There is none while a throw is under way. */
export function chanceToWin(evaluator: Evaluator, game: TableGame): number | undefined {
  const { prompt } = game;
  if (isOver(prompt)) return prompt.winner === null ? 0.5 : 1 - prompt.winner;
  let chance: number | undefined;
  if (isChoice(prompt)) chance = rankSteps(evaluator, prompt, game.view(prompt.seat))[0].chance;
  else if (opensTurn(prompt)) chance = evaluator.beforeThrow?.(game.view(prompt.seat));
  return chance === undefined || prompt.seat === 0 ? chance : 1 - chance;
}
