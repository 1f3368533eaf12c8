// This file places seats round the table, clockwise from the left. The table's edges are at -1 and 1 on both axes.
interface Place {
  x: number;
  y: number;
}

/** More seats than this cannot fit round the table in the smallest window, and are laid out in rows. */
export const MOST_ROUND_THE_TABLE = 13;
/** A table of up to this many has large seats. */
export const LARGEST_USUAL_TABLE = 4;
/** A table of up to this many is made larger or smaller without opening the other options. */
export const LARGEST_BY_HAND = 6;

const at = (x: number, y: number): Place => ({ x, y });

/** Spreads seats evenly along one of the table's long sides, from left to right. */
const along = (count: number, y: number): Place[] =>
  Array.from({ length: count }, (_, index) => at(0.8 * ((2 * index) / (count - 1) - 1), y));

/** Large seats keep to the table's two ends, which leaves its middle to the game. */
function atTheEnds(count: number): Place[] {
  const left = count < 4 ? [at(-1, 0)] : [at(-0.92, 1), at(-0.92, -1)];
  const right = count < 3 ? [at(1, 0)] : [at(0.92, -1), at(0.92, 1)];
  return [...left, ...right];
}

export function placesFor(count: number): Place[] {
  if (count <= LARGEST_USUAL_TABLE) return atTheEnds(count);
  // The middle of each long side stays free, for the game and for the button that adds a player.
  if (count <= LARGEST_BY_HAND)
    return [at(-1, 0), at(-0.52, -1), at(0.52, -1), at(1, 0), at(0.52, 1), at(-0.52, 1)].slice(0, count);
  const far = Math.ceil((count - 2) / 2);
  return [at(-1, 0), ...along(far, -1), at(1, 0), ...along(count - 2 - far, 1).reverse()];
}
