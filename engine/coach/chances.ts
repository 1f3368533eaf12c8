// The first seat's chance to win, at any point of a game.
import type { Evaluator } from '../core/evaluator.ts';
import type { TableGame } from '../core/game.ts';
import { isChoice, isOver, opensTurn } from '../core/prompt.ts';
import { FACES, type Roll } from '../core/step.ts';
import { rankSteps } from './advice.ts';

export const forFirstSeat = (chance: number, seat: number): number => (seat === 0 ? chance : 1 - chance);

export const mean = (values: number[]): number => values.reduce((sum, value) => sum + value) / values.length;

/** After each face of the die that is about to be thrown. */
export function chancesByFace(evaluator: Evaluator, game: TableGame): number[] {
  return FACES.map((face) => {
    const after = game.clone();
    after.apply({ kind: 'roll', face } as Roll);
    return chanceToWin(evaluator, after);
  });
}

export function chanceToWin(evaluator: Evaluator, game: TableGame): number {
  const { prompt } = game;
  if (isOver(prompt)) return prompt.winner === null ? 0.5 : forFirstSeat(1, prompt.winner);
  if (prompt.opensTurn) return forFirstSeat(evaluator.judge(game.view(prompt.seat)), prompt.seat);
  if (isChoice(prompt))
    return forFirstSeat(rankSteps(evaluator, prompt, game.view(prompt.seat))[0].chance, prompt.seat);
  return mean(chancesByFace(evaluator, game));
}

/** The chance as a turn opens, before the seat on turn has looked at what it drew. */
export function chanceBeforeDraw(evaluator: Evaluator, game: TableGame): number {
  const draws = opensTurn(game.prompt) ? evaluator.otherDraws?.(game) : undefined;
  if (!draws) return chanceToWin(evaluator, game);
  const weighted = mean(draws.map(({ view, weight }) => weight * evaluator.judge(view)));
  return forFirstSeat(weighted / mean(draws.map(({ weight }) => weight)), game.mover);
}
