import type { BoardView, SquareView } from '../../../engine/games/board/types.ts';

/** What it takes to put tokens on a ring. */
export type RingView = Pick<BoardView, 'columns' | 'rows' | 'positions' | 'out' | 'mover'>;

export const ringSizeOf = ({ columns, rows }: RingView): number => 2 * (columns + rows - 2);

interface Cell {
  column: number;
  row: number;
}

/** Where a square of the ring lies on the grid's edge, clockwise from the top left corner. */
export function cellOf(square: number, { columns, rows }: { columns: number; rows: number }): Cell {
  const right = columns - 1;
  const bottom = rows - 1;
  if (square <= right) return { column: square, row: 0 };
  if (square <= right + bottom) return { column: right, row: square - right };
  if (square <= 2 * right + bottom) return { column: 2 * right + bottom - square, row: bottom };
  return { column: 0, row: 2 * (right + bottom) - square };
}

/** The side that a square is on, clockwise from the top. A corner begins its side. */
export function districtOf(square: number, { columns, rows }: { columns: number; rows: number }): number {
  const [across, down] = [columns - 1, rows - 1];
  return [across, across + down, 2 * across + down].filter((corner) => square >= corner).length;
}

// Where the plates lie: two to a row, in the order of play.

/** Whether they take a second row. */
export const isCrowded = (view: RingView): boolean => view.positions.length > 2;

/** -1 for the left, and 1 for the right. */
export const sideOf = (seat: number): number => (seat % 2) * 2 - 1;

/** -1 for the upper of two rows, and 1 for the lower. */
export const rowOf = (seat: number): number => (seat < 2 ? -1 : 1);

export interface SquareArtProps {
  index: number;
  /** Which side of the board it is on, clockwise from the top. */
  district: number;
  kind: SquareView['kind'];
  owner: number | null;
  level: number;
  price: number;
}

/** A game's picture of any of its squares. It is a prop and not a slot, which would redraw every square at each view. */
export type SquareArt = new () => { $props: SquareArtProps };
