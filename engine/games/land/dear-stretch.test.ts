import { expect, test } from 'vitest';
import { position } from '../../testing.ts';

test.each([
  ['three neighbours at $1,000', { 2: 1, 3: 1, 4: 1 }, {}, [2, 3, 4]],
  ['neighbours that come to $2,500', { 2: 1, 3: 2 }, {}, []],
  ['a stretch that a jail breaks', { 8: 2, 10: 2 }, {}, []],
  ['one square at the top level, and one out of reach', { 12: 3, 13: 3 }, {}, [12]],
  ['a stretch beyond the Bank', { 1: 2, 2: 2 }, { position: 30 }, [1, 2]],
  ['a toll that would take everything', { 2: 0, 3: 1 }, { money: 1000 }, [3]],
])('the dear squares ahead, with %s', (_, levels, player, dear) => {
  const game = position('land', '');
  Object.assign(game.players[0], player);
  for (const [square, level] of Object.entries(levels))
    Object.assign(game.slots[square], { owner: game.players[1], level });
  expect(game.view().dearAhead).toEqual([dear, []]);
});
