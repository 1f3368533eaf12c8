import type { Chances, Evaluator } from '../core/evaluator.ts';
import type { TableGame } from '../core/game.ts';
import { isChoice, isOver, opensTurn } from '../core/prompt.ts';
import { FACES, type Roll } from '../core/step.ts';
import { rankSteps } from './advice.ts';

export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
export const mean = (values: number[]): number => sum(values) / values.length;

export const forTwo = (seat: number, chance: number): Chances =>
  seat === 0 ? [chance, 1 - chance] : [1 - chance, chance];

export function meanChances(all: Chances[], weights = all.map(() => 1)): Chances {
  return all[0].map((_, seat) => sum(all.map((chances, index) => weights[index] * chances[seat])) / sum(weights));
}

export function chancesByFace(evaluator: Evaluator, game: TableGame): Chances[] {
  if (evaluator.afterEachThrow) return evaluator.afterEachThrow(game);
  return FACES.map((face) => {
    const after = game.clone();
    after.apply({ kind: 'roll', face } as Roll);
    return chancesToWin(evaluator, after);
  });
}

export function chancesToWin(evaluator: Evaluator, game: TableGame): Chances {
  const { prompt } = game;
  if (isOver(prompt)) {
    const { winner, ranking } = prompt;
    return ranking.map((_, seat) => (winner === null ? 1 / ranking.length : Number(seat === winner)));
  }
  if (prompt.opensTurn) return evaluator.judge(game.view(prompt.seat));
  if (isChoice(prompt)) return rankSteps(evaluator, prompt, game.view(prompt.seat))[0].chances;
  return meanChances(chancesByFace(evaluator, game));
}

/** Returns the chances as a turn opens, averaged over the cards that the seat on turn might have drawn. */
export function chancesBeforeDraw(evaluator: Evaluator, game: TableGame): Chances {
  const draws = opensTurn(game.prompt) ? evaluator.otherDraws?.(game) : undefined;
  if (!draws) return chancesToWin(evaluator, game);
  return meanChances(
    draws.map(({ view }) => evaluator.judge(view)),
    draws.map(({ weight }) => weight),
  );
}
