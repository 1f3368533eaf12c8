export const count = { cards: '{n} card | {n} cards', catches: '{n} catch | {n} catches' };

export const table = { row: 'The row' };

export const status = { hand: '{name} has {cards}.', row: 'The row is {cards}.', emptyRow: 'The row is empty.' };

export const log = {
  dealt: 'Each player is dealt {cards}.',
  played: '{name} plays {card}.',
  caught: '{name} catches {cards}.',
  playedAndCaught: '{name} plays {card}, catches {count}.',
};

export const fault = {
  deckMissing: 'The card game needs a "deck" in its "setup": a list of 52 ranks.',
  deckSize: 'The deck must have 52 cards, but it has {count}.',
  deckRank: 'Card {number} of the deck is {value}, which is not a rank.',
  deckCount:
    'The deck has {count} card of rank {rank}. It must have 4 of each. | The deck has {count} cards of rank {rank}. It must have 4 of each.',
  alteredCard: 'Card {number} of the deck was altered: it is {found}, but the seed gives {expected}.',
};

export const moment = {
  bigCatch: 'What a catch! {count} cards',
};
