export interface Cell {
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
