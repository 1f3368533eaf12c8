import { lowestFirst, partOf, zeros, type Scorekeeper } from '../../core/ending.ts';
import { Catches } from '../cards/catches.ts';
import type { HookTypes } from './types.ts';

const HANDFUL = 10;

function handfulsOf(cards: number): number[] {
  return Array.from({ length: Math.ceil(cards / HANDFUL) }, (_, index) => Math.min(HANDFUL, cards - index * HANDFUL));
}

/** Golden Hook Fishing is counted pile by pile, one handful at a time. */
export function scorekeeper(seats: number): Scorekeeper<HookTypes> {
  const catches = new Catches(seats);
  const largestPile = zeros(seats);
  return {
    see(event, game) {
      if (event.type === 'played') catches.note(event);
      if (event.type === 'dealt') largestPile.fill(event.each);
      if (event.type === 'caught')
        largestPile[event.seat] = Math.max(largestPile[event.seat], game.scores()[event.seat]);
    },
    parts: ({ scores }) =>
      lowestFirst(scores).flatMap((seat) => handfulsOf(scores[seat]).map((size) => partOf('pile', seat, size, seats))),
    feats: () => ({ ...catches.feats(), flips: catches.plays, pile: largestPile }),
  };
}
