import type { BoardView, SquareView } from '../../../engine/games/board/types.ts';

/** A ring view is the part of a board's view that is needed to place the tokens. */
export type RingView = Pick<BoardView, 'columns' | 'rows' | 'positions' | 'out' | 'mover'>;

export const ringSizeOf = ({ columns, rows }: RingView): number => 2 * (columns + rows - 2);

interface Cell {
  column: number;
  row: number;
}

/** Returns the grid cell of a square. Squares run clockwise round the grid's edge from the top left corner. */
export function cellOf(square: number, { columns, rows }: { columns: number; rows: number }): Cell {
  const right = columns - 1;
  const bottom = rows - 1;
  if (square <= right) return { column: square, row: 0 };
  if (square <= right + bottom) return { column: right, row: square - right };
  if (square <= 2 * right + bottom) return { column: 2 * right + bottom - square, row: bottom };
  return { column: 0, row: 2 * (right + bottom) - square };
}

/**
 * Returns the side that a square is on, counted clockwise from the top. A corner belongs to the side that it begins.
 */
export function districtOf(square: number, { columns, rows }: { columns: number; rows: number }): number {
  const [across, down] = [columns - 1, rows - 1];
  return [across, across + down, 2 * across + down].filter((corner) => square >= corner).length;
}

/** A table is crowded when it has more than two plates. */
export const isCrowded = (view: RingView): boolean => view.positions.length > 2;

/** Returns -1 if the seat keeps to the left of a pair, and 1 if it keeps to the right. */
export const sideOf = (seat: number): number => (seat % 2) * 2 - 1;

export interface SquareArtProps {
  index: number;
  /** `district` is the side of the board that the square is on, counted clockwise from the top. */
  district: number;
  kind: SquareView['kind'];
  owner: number | null;
  level: number;
  price: number;
}

/** This component draws a game's squares. It is a prop, since a slot would redraw every square at each change. */
export type SquareArt = new () => { $props: SquareArtProps };
