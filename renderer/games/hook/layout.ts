// Positions on Golden Hook's pond are in hundredths of the table's width and height.
import { translate, type Point } from '../cards/layout.ts';

/** Up to six players have a sailing boat each. A crowd has rowing boats, which are smaller the more there are. */
export type BoatSize = 'large' | 'full' | 'medium' | 'small';

export const DECK: Point = { x: 50, y: 48 };
const SHORES = { far: { from: 14.5, to: 36.5 }, near: { from: 66.5, to: 88.5 } };
const ROW = { width: 76, widestStep: 11.4 };
/** A pile stands this far above the middle of its boat's place, as a share of the place's height. */
const PILE_RISE = 0.1;

export function boatSize(seats: number): BoatSize {
  if (seats <= 6) return seats <= 4 ? 'large' : 'full';
  return seats <= 13 ? 'medium' : 'small';
}

export const hasSail = (size: BoatSize): boolean => size === 'large' || size === 'full';

export function boatsPerLine(seats: number): number {
  return Math.min(Math.ceil(seats / 2), seats > 26 ? 9 : 7);
}

/** Returns the middle of a seat's pile. Half the boats are below the row and half above it. Place 0 is bottom left. */
export function pilePoint(place: number, seats: number): Point {
  // A table of three has one boat below the row, so that a lone player faces both of the others.
  const below = seats === 3 ? 1 : Math.ceil(seats / 2);
  const [shore, count] = place < below ? [SHORES.near, below] : [SHORES.far, seats - below];
  const index = place < below ? place : place - below;
  const perLine = boatsPerLine(seats);
  const line = Math.floor(index / perLine);
  const inLine = Math.min(perLine, count - line * perLine);
  // Two large boats keep apart, which leaves room between them for a character's remark.
  const step = boatSize(seats) === 'large' ? 56 : 97 / perLine;
  const offset = ((index % perLine) - (inLine - 1) / 2) * step;
  const height = (shore.to - shore.from) / Math.ceil(count / perLine);
  // A rod reaches out to the left, so a boat that has one lies a little to the right.
  const shift = hasSail(boatSize(seats)) ? 1.5 : 0;
  // Play goes round the pond: along the bottom, and back along the top.
  return { x: 50 + shift + (place < below ? offset : -offset), y: shore.from + (line + 0.5 - PILE_RISE) * height };
}

/** The index may lie between two cards. */
export function rowPoint(index: number, length: number): Point {
  const step = Math.min(ROW.widestStep, ROW.width / Math.max(1, length - 1));
  return { x: DECK.x + (index - (length - 1) / 2) * step, y: DECK.y };
}

export const onPile = (pile: Point): string => `${translate(pile)} scale(var(--pile-scale))`;
