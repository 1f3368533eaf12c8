// Positions on Angler's table are in hundredths of the table's width and height.
import type { Rank } from '../../../engine/games/cards/deck.ts';
import { translate, type Point } from '../cards/layout.ts';

export interface SeatPlace {
  plate: Point;
  creel: Point;
  hand: Point;
  /** `scale` is the size of this seat's cards relative to the cards in the row. */
  scale: number;
  /** `isCrowded` is true if this seat shares the far side of the table with other seats. */
  isCrowded?: boolean;
}

export const STOCK: Point = { x: 8.2, y: 42 };
const ROW = { x: 57.3, y: 44, width: 69, widestStep: 11.6 };
/** Neighbouring cards of a hand are `step` card widths and `turn` degrees apart. `droop` lowers the outer cards. */
const FAN = { step: 0.64, turn: 5, droop: 0.035 };

const NEAR: SeatPlace = { plate: { x: 14, y: 92 }, creel: { x: 14, y: 76 }, hand: { x: 50, y: 83.5 }, scale: 1.25 };
const OPPOSITE: SeatPlace = { plate: { x: 22, y: 15 }, creel: { x: 73, y: 14.5 }, hand: { x: 50, y: 14 }, scale: 0.7 };

/** Returns where a seat is drawn. Place 0 is at the bottom of the table, and the others follow clockwise. */
export function seatPlace(place: number, seats: number): SeatPlace {
  if (place === 0) return NEAR;
  if (seats === 2) return OPPOSITE;
  const x = 50 + (place - seats / 2) * (seats === 3 ? 44 : 32.5);
  return {
    plate: { x, y: 7.5 },
    creel: { x: x + 9.5, y: 21 },
    hand: { x: x - 5.5, y: 21 },
    scale: 0.52,
    isCrowded: true,
  };
}

export function inFan({ hand, scale }: SeatPlace, index: number, length: number): string {
  const offset = index - (length - 1) / 2;
  const [across, down] = [offset * FAN.step, offset ** 2 * FAN.droop].map((share) => `calc(var(--card) * ${share})`);
  return `${translate(hand)} scale(${scale}) translate(${across}, ${down}) rotate(${offset * FAN.turn}deg)`;
}

export function inRow(index: number, length: number): string {
  const step = Math.min(ROW.widestStep, ROW.width / Math.max(1, length - 1));
  return translate({ x: ROW.x + (index - (length - 1) / 2) * step, y: ROW.y });
}

export function inCreel({ creel }: SeatPlace): string {
  return `${translate(creel)} scale(0.35) rotate(20deg)`;
}

/** Returns the style that centres an element on a point, for elements that never move. */
export function centredOn({ x, y }: Point): Record<string, string> {
  return { position: 'absolute', left: `${x}cqw`, top: `${y}cqh`, translate: '-50% -50%' };
}

/** Ranks are shown from Ace to King, as players expect. The unshuffled deck has a different order. */
export const RANKS_SHOWN: Rank[] = ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'];
