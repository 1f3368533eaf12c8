import { expect, test } from 'vitest';
import { position } from '../../testing.ts';

test.each([
  ['three neighbours at $1,000', { 2: 1, 3: 1, 4: 1 }, {}, [2, 3, 4]],
  ['neighbours that come to $1,500', { 2: 0, 3: 0, 4: 0 }, {}, []],
  ['$2,000 among cheap squares', { 2: 1, 3: 1, 20: 0, 22: 0 }, {}, [2, 3]],
  ['$2,000 among dearer squares', { 2: 1, 3: 1, 20: 2, 22: 2 }, {}, []],
  ['a stretch that a jail breaks', { 8: 2, 10: 2, 20: 0, 22: 0 }, {}, []],
  ['one square at the top level, and one out of reach', { 12: 3, 13: 3 }, {}, [12]],
  ['a stretch beyond the Bank', { 1: 2, 2: 2, 20: 0, 22: 0 }, { position: 30 }, [1, 2]],
  ['a toll that would take everything', { 2: 0, 3: 1 }, { money: 1000 }, [3]],
])('the dear squares ahead, with %s', (_, levels, player, dear) => {
  const game = position('land', '');
  Object.assign(game.players[0], player);
  for (const [square, level] of Object.entries(levels))
    Object.assign(game.slots[square], { owner: game.players[1], level });
  expect(game.view().dearAhead).toEqual([dear, []]);
});
