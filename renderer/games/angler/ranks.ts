import type { Rank } from '../../../engine/games/cards/deck.ts';

/** In the order that a player looks for them, which is not the unshuffled deck's. */
export const RANKS_SHOWN: Rank[] = ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'];
