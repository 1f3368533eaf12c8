// Several pictures share these outlines. Each is centred on the origin and is about 20 units across.

export const FISH = 'M-10 0C-6-6.5 2-6.5 5.5-1.6L10-5Q8.4 0 10 5L5.5 1.6C2 6.5-6 6.5-10 0Z';
export const HOOK = 'M2.5-7V4.5A4.6 4.6 0 0 1-6.7 4.5V0L-4 2.8M2.5-7a1.7 1.7 0 1 1 .01 0';
export const CROWN = 'M-9 5L-10-5-4.5-.5 0-7 4.5-.5 10-5 9 5Z';

/** Seven shapes and eight colours make 56 combinations, so each of up to 52 seats has a unique mark. */
const SEAT_SHAPES = [
  'M0-8.5a8.5 8.5 0 1 0 .01 0Z',
  'M0-10L10 0 0 10-10 0Z',
  'M0-9.5L10 8H-10Z',
  'M-8-8H8V8H-8Z',
  'M0-10L3-3.6 10-2.8 4.8 2 6.2 9 0 5.5-6.2 9-4.8 2-10-2.8-3-3.6Z',
  'M-5-8.7H5L10 0 5 8.7H-5L-10 0Z',
  'M-3.5-9H3.5V-3.5H9V3.5H3.5V9H-3.5V3.5H-9V-3.5H-3.5Z',
];

export function seatShape(seat: number): string {
  return SEAT_SHAPES[seat % SEAT_SHAPES.length];
}

export type Mood = 'glad' | 'glum';
