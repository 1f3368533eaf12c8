import { lowestFirst, partOf, type Scorekeeper } from '../../core/ending.ts';
import { Catches } from '../cards/catches.ts';
import type { AnglerTypes } from './types.ts';

/** Angler is counted creel by creel, one catch at a time. */
export function scorekeeper(seats: number): Scorekeeper<AnglerTypes> {
  const catches = new Catches(seats);
  return {
    see(event) {
      if (event.type === 'played') catches.note(event);
    },
    parts: ({ scores }) =>
      lowestFirst(scores).flatMap((seat) => catches.sizes[seat].map((size) => partOf('creel', seat, size, seats))),
    feats: () => ({
      ...catches.feats(),
      bait: catches.plays.map((plays, seat) => plays - catches.sizes[seat].length),
    }),
  };
}
