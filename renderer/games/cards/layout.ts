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

export type SeatSize = 'large' | 'medium' | 'small';

export const DECK: Point = { x: 50, y: 45.5 };
const ZONES = { top: { from: 2, to: 30 }, bottom: { from: 61, to: 89 } };
const ROW = { width: 82, widestStep: 12.5 };

export function seatSize(seats: number): SeatSize {
  if (seats <= 4) return 'large';
  return seats <= 13 ? 'medium' : 'small';
}

export function seatsPerLine(seats: number): number {
  return Math.min(Math.ceil(seats / 2), seats > 26 ? 9 : 7);
}

/** Half the seats are below the row and half above it. Place 0 is the bottom left. */
export function seatPoint(place: number, seats: number): Point {
  const below = Math.ceil(seats / 2);
  const [zone, count] = place < below ? [ZONES.bottom, below] : [ZONES.top, seats - below];
  const index = place < below ? place : place - below;
  const perLine = seatsPerLine(seats);
  const line = Math.floor(index / perLine);
  const inLine = Math.min(perLine, count - line * perLine);
  const offset = ((index % perLine) - (inLine - 1) / 2) * (97 / perLine);
  const y = zone.from + ((line + 0.5) * (zone.to - zone.from)) / Math.ceil(count / perLine);
  // A large seat has its name beside its pile, so the pile stands left of centre.
  const shift = seatSize(seats) === 'large' ? -12 : 0;
  // Play goes round the table: along the bottom, and back along the top.
  return { x: 50 + shift + (place < below ? offset : -offset), y };
}

export function rowPoint(index: number, length: number): Point {
  const step = Math.min(ROW.widestStep, ROW.width / Math.max(1, length - 1));
  return { x: DECK.x + (index - (length - 1) / 2) * step, y: DECK.y };
}

export function translate({ x, y }: Point): string {
  return `translate(${x}cqw, ${y}cqh)`;
}
