import type { TableGame } from '../game.ts';
import { isChoice, opensTurn, usualBets, type Choice } from '../prompt.ts';
import type { Step } from '../step.ts';
import type { View } from '../view.ts';
import { boardOf, rankOptions, type Evaluator, type Option, type Reason } from './evaluator.ts';

export interface Hint {
  /** The best first. */
  options: Option[];
  reason: Reason;
}

/** For a bet: the best size, beside no bet and the usual sizes. */
function optionsToShow(evaluator: Evaluator, choice: Choice, view: View): Option[] {
  const ranked = rankOptions(evaluator, choice, view);
  if (choice.kind !== 'bet') return ranked;
  const [best] = ranked;
  const sizes = new Set(Object.values(usualBets(choice)));
  const bets = [...sizes].map((amount): Step => ({ kind: 'bet', amount, call: 'high' }));
  const others = [evaluator.candidates(choice)[0], ...bets].filter(
    (step) => JSON.stringify(step) !== JSON.stringify(best.step),
  );
  return rankOptions(evaluator, choice, view, [best.step, ...others]);
}

export function hint(evaluator: Evaluator, choice: Choice, view: View): Hint {
  const options = optionsToShow(evaluator, choice, view);
  return { options, reason: evaluator.explain(choice, boardOf(view), options[0].step) };
}

/** The first seat's chance to win. There is none while a throw is under way. */
export function chanceToWin(evaluator: Evaluator, game: TableGame): number | undefined {
  const { prompt } = game;
  if (prompt.kind === 'over') return prompt.winner === null ? 0.5 : 1 - prompt.winner;
  let chance: number | undefined;
  if (isChoice(prompt)) chance = rankOptions(evaluator, prompt, game.view())[0].chance;
  else if (opensTurn(prompt)) chance = evaluator.beforeThrow?.(boardOf(game.view()));
  return chance === undefined || prompt.seat === 0 ? chance : 1 - chance;
}
