import { SeededRandom } from '../../core/random.ts';
import { position } from '../../testing.ts';
import { RING_SIZE } from './constants.ts';
import { Land } from './slots.ts';

export const QUICK = { landCounts: true, rounds: 50 };

/** Makes random games at the start of a turn, on boards from empty to built up. `arrange` may then change each game. */
export function randomTables(count, houseRules, arrange) {
  const draw = new SeededRandom('tables').draws('setup');
  return Array.from({ length: count }, () => {
    const game = position('land', '', { houseRules });
    const owned = [0, 1, 5, 9][draw(4)];
    for (const slot of game.slots)
      if (slot instanceof Land && draw(10) < owned)
        Object.assign(slot, { owner: game.players[draw(2)], level: draw(4) });
    for (const player of game.players) player.position = draw(RING_SIZE);
    game.mover = draw(2);
    game.players[1 - game.mover].numRoundsInJail = [0, 0, 1, 2][draw(4)];
    arrange?.(game, draw);
    return game;
  });
}
