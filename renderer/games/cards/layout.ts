// Positions are in hundredths of the card table's width and height, so they hold at any size of window.

export interface Point {
  x: number;
  y: number;
}

/** These CSS transforms say where the cards of the row lie, come from and go to. */
export interface RowPlaces {
  inRow(index: number, length: number): string;
  playedFrom(seat: number): string;
  sweptTo(seat: number): string;
}

export function translate({ x, y }: Point): string {
  return `translate(${x}cqw, ${y}cqh)`;
}
