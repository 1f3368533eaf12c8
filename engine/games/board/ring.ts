/** The squares that a token touches on its way round a ring, the one that it lands on last. */
export function pathFrom(start: number, points: number, ringSize: number): number[] {
  const path: number[] = [];
  for (let hop = 1; hop <= points; hop++) path.push((start + hop) % ringSize);
  return path;
}
