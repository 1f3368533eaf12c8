// Tokens and dice stand on the boardwalk, which has one stretch beside each square. Sizes here are in ems.
import type { QuaysideView } from '../../../engine/games/quayside/types.ts';
import { cellOf } from '../board/layout.ts';

type Grid = Pick<QuaysideView, 'columns' | 'rows'>;
export interface Size {
  width: number;
  height: number;
}

/** A piece is the one numbered `place` of the `count` pieces that share a stretch. */
export interface Spot {
  square: number;
  place: number;
  count: number;
}

/** These are the least sizes of a stretch that runs across the table, and of one that runs down it. */
const ACROSS: Size = { width: 5, height: 2.7 };
const DOWN: Size = { width: 2.9, height: 4.1 };

/** Returns the grid area that reaches from one square to another on the same side. */
export function areaOf(grid: Grid, first: number, last = first): string {
  const [a, b] = [cellOf(first, grid), cellOf(last, grid)];
  const start = `${Math.min(a.row, b.row) + 1} / ${Math.min(a.column, b.column) + 1}`;
  return `${start} / ${Math.max(a.row, b.row) + 2} / ${Math.max(a.column, b.column) + 2}`;
}

/** Returns the transform that takes an element from the water's top left cell to the middle of a square's stretch. */
export function onWalkway(grid: Grid, square: number): string {
  const { column, row } = cellOf(square, grid);
  const along = (cell: number, cells: number, depth: string): string => {
    if (cell === 0) return `-50% - ${depth} / 2`;
    return cell === cells - 1 ? `${100 * cells - 250}% + ${depth} / 2` : `${100 * (cell - 1)}%`;
  };
  const x = along(column, grid.columns, runsDown(grid, square) ? 'var(--walk-x)' : 'var(--pier)');
  return `translate(calc(${x}), calc(${along(row, grid.rows, 'var(--walk-y)')}))`;
}

function runsDown(grid: Grid, square: number): boolean {
  const { row } = cellOf(square, grid);
  return row > 0 && row < grid.rows - 1;
}

/** Returns the style that gives a piece its own part of a stretch, and shrinks it if that part is too small. */
export function stanceOf(grid: Grid, { square, place, count }: Spot, piece: Size): Record<string, string> {
  const [room, columns] = runsDown(grid, square) ? [DOWN, count > 2 ? 2 : 1] : [ACROSS, count];
  const rows = Math.ceil(count / columns);
  const [width, height] = [room.width / columns, room.height / rows];
  const x = ((place % columns) - (columns - 1) / 2) * width;
  const y = (Math.floor(place / columns) - (rows - 1) / 2) * height;
  const scale = Math.min(1, width / piece.width, height / piece.height);
  return {
    width: `${piece.width}em`,
    height: `${piece.height}em`,
    transform: `translate(${x}em, ${y}em) scale(${scale})`,
  };
}

/** Shares out the stretches among pieces, which are given by the squares that they are on. */
export function spotsOf(squares: number[]): Spot[] {
  const countOf = (square: number, among: number[]): number => among.filter((other) => other === square).length;
  return squares.map((square, index) => ({
    square,
    place: countOf(square, squares.slice(0, index)),
    count: countOf(square, squares),
  }));
}
