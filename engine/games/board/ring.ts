/** Lists the squares that a token steps on as it moves round a ring. The last is the square where it lands. */
export function pathFrom(start: number, points: number, ringSize: number): number[] {
  const path: number[] = [];
  for (let hop = 1; hop <= points; hop++) path.push((start + hop) % ringSize);
  return path;
}

/** Draws the cells round the edge of a grid, clockwise from the top left, between two lines of dashes. */
export function drawRing(cells: readonly string[], columns: number): string[] {
  const rows = cells.length / 2 - columns + 2;
  const width = cells[0].length;
  const lines = [cells.slice(0, columns).join('')];
  for (let row = 1; row < rows - 1; row++) {
    lines.push('', cells[cells.length - row] + ' '.repeat(width * (columns - 2)) + cells[columns - 1 + row]);
  }
  const bottomRight = columns + rows - 2;
  lines.push(
    '',
    cells
      .slice(bottomRight, bottomRight + columns)
      .reverse()
      .join(''),
  );
  const rule = '-'.repeat(width * columns);
  return [rule, ...lines, rule];
}

/** Returns the text before a cell's label, which shows the letters of the players who stand on that cell. */
export function cellPrefix(letters: readonly string[], seats: number): string {
  return (letters.length > 0 ? `${letters.join('')}|` : '').padStart(seats + 1);
}
