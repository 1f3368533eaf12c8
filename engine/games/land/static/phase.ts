/** A phase says what the static game is waiting for. Phases are numbers and not strings, to keep simulations fast. */
export const TWO_DICE_ASKED = 0;
export const THROWING = 1;
export const BUY_ASKED = 2;
export const UPGRADE_ASKED = 3;
export const BAIL_ASKED = 4;
export const TURN_DONE = 5;
export const OVER = 6;

export type Phase = 0 | 1 | 2 | 3 | 4 | 5 | 6;

export const PHASE_OF = {
  'two-dice': TWO_DICE_ASKED,
  buy: BUY_ASKED,
  upgrade: UPGRADE_ASKED,
  bail: BAIL_ASKED,
} as const;
