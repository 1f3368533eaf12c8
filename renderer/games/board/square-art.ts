import type { SquareView } from '../../../engine/games/board/types.ts';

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
