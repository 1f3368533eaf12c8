export const FLIP_LIMIT = 100_000;
export const QUICK_ROUNDS = 30;

/** The assignment's game deals the whole deck, so its number of players must divide 52. */
export const SEAT_COUNTS = [2, 4, 13, 26, 52];
/** A game with a last round leaves the odd cards out, so it seats more kinds of table. */
export const QUICK_SEAT_COUNTS = [2, 3, 4, 5, 6, 13, 26, 52];
