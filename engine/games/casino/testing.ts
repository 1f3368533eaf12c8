import { SeededRandom } from '../../core/random.ts';
import { position } from '../../testing.ts';
import { CORNERS, GOAL, RING_SIZE } from './constants.ts';

export const OFFERED_RULES = [undefined, true].flatMap((evenMoney) =>
  [undefined, 7500, 10_000].map((goal) => ({ evenMoney, goal })),
);

/** Makes games at the start of a turn, under each set of rules. Many are nearly over, or have a player in jail. */
export function randomTables(count) {
  const draw = new SeededRandom('tables').draws('setup');
  return Array.from({ length: count }, (_, index) => {
    const houseRules = OFFERED_RULES[index % OFFERED_RULES.length];
    const goal = houseRules.goal ?? GOAL;
    const game = position('casino', '', { houseRules });
    game.mover = draw(2);
    game.board.owners = game.board.owners.map((_, square) => (CORNERS[square] ? null : [null, 0, 1][draw(3)]));
    for (const player of game.players) {
      player.position = draw(RING_SIZE);
      // The last two balances test boundaries: the price of a square ahead, and exactly the goal after passing GO.
      const price = game.board.priceOf((player.position + 1 + draw(6)) % RING_SIZE) || 1;
      player.balance = [1 + draw(goal), 1 + draw(80), goal - draw(40), goal - draw(300), price, goal - 200][draw(6)];
    }
    if (draw(3) === 0) Object.assign(game.players[1 - game.mover], { inJail: true, position: 19 });
    return game;
  });
}
