import type { TableGame } from '../../engine/core/game.ts';
import { isChoice, type Choice } from '../../engine/core/prompt.ts';
import { isQuit, isRoll, type Step } from '../../engine/core/step.ts';
import { GAMES } from '../../engine/games/index.ts';
import type { Chooser } from '../contract/index.ts';
import { replayingStored, type StoredGame } from '../database/load-game.ts';
import { atOnce } from '../database/slices.ts';

/** An undo point is the choice to which Undo, or a take-back, would return. */
export interface UndoPoint {
  stepCount: number;
  round: number;
  choice: Choice;
  byHand: boolean;
  /** A bet has been made or declined since this point, and the next die will settle it. */
  hasOpenBet?: boolean;
  /** Something has happened since this point that a take-back may not reverse. */
  barredBy?: 'bet' | 'givingUp';
}

// A declined bet bars a take-back too, as soon as any die follows it. That die would have been the bet's, so whoever
// has seen it could go back and bet on a certainty.
function barring(point: UndoPoint, step: Step, isBet: boolean): UndoPoint {
  if (isQuit(step)) return { ...point, barredBy: 'givingUp' };
  if (isRoll(step) && point.hasOpenBet) return { ...point, barredBy: 'bet' };
  return isBet ? { ...point, hasOpenBet: true } : point;
}

/** Undo goes back to the last choice made by hand, or if there is none, to the last made by a standing order. */
export function undoPointAfter(
  earlier: UndoPoint | undefined,
  step: Step,
  { prompt, stepCount, round }: TableGame,
  { seats, record }: Pick<StoredGame, 'seats' | 'record'>,
  chooser: Chooser | null,
): UndoPoint | undefined {
  const choice = isChoice(prompt) && !isQuit(step) ? prompt : undefined;
  const byHand = chooser !== 'order';
  const isNewPoint = choice && !seats[choice.seat].computer && chooser !== 'computer' && (byHand || !earlier?.byHand);
  const point = isNewPoint ? { stepCount, round, choice, byHand } : earlier;
  return point && barring(point, step, Boolean(choice && GAMES[record.game].play?.isBet?.(choice)));
}

export function undoPointOf(game: StoredGame): UndoPoint | undefined {
  let point: UndoPoint | undefined;
  atOnce(
    replayingStored(game, {
      beforeStep: (step, table) => (point = undoPointAfter(point, step, table, game, game.choosers[table.stepCount])),
    }),
  );
  return point;
}
