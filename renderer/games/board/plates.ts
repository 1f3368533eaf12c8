// Where the plates lie: two to a row, in the order of play.
import type { BoardView } from '../../../engine/games/board/types.ts';

/** Whether they take a second row. */
export const isCrowded = (view: BoardView): boolean => view.scores.length > 2;

/** -1 for the left, and 1 for the right. */
export const sideOf = (seat: number): number => (seat % 2) * 2 - 1;

/** -1 for the upper of two rows, and 1 for the lower. */
export const rowOf = (seat: number): number => (seat < 2 ? -1 : 1);
