import { expect, test } from 'vitest';
import { variantOf } from '../../engine/core/variants.ts';
import { GAMES } from '../../engine/games/index.ts';
import { seatAgain, startsAtVariant } from './last-table.ts';

const table = { hostId: 1, quick: false, seats: [1, 2, 'crab'].map((who) => ({ who, guestName: '' })) };

test.each([
  ['the same profile', 1, [1, 2, 3], [1, 2, 'crab']],
  ['another who was at it', 2, [1, 2, 3], [1, 2, 'crab']],
  ['another who was not', 3, [1, 2, 3], [3, 2, 'crab']],
  ['one whose friend was deleted', 1, [1], [1, undefined, 'crab']],
  ['nobody', undefined, [], [undefined, undefined, 'crab']],
])('the last table is seated again for %s', (_, currentId, profileIds, expected) => {
  expect(seatAgain(table, currentId, profileIds).map((seat) => seat?.who)).toEqual(expected);
});

test.each([
  ['quayside', 'a newcomer', undefined, false, true],
  ['quayside', 'someone whose table was saved by 1.1.0', table, true, true],
  ['quayside', 'someone who chose the plain game', { ...table, buyOuts: false }, true, false],
  ['quayside', 'someone whose friend chose the plain game', { ...table, hostId: 2, buyOuts: false }, true, true],
  ['hook', 'someone who played before there was a choice', { ...table, quick: undefined }, true, true],
  ['hook', 'someone who chose the full game', table, true, false],
  ['land', 'a newcomer', table, false, true],
  ['land', 'someone who played before there was a choice', undefined, true, false],
  ['land', 'someone who chose the quick game', { ...table, quick: true }, true, true],
  ['land', 'someone who chose the full game', table, true, false],
])('whether %s starts at its variant for %s', (game, _, last, hasPlayed, expected) => {
  expect(startsAtVariant(variantOf(GAMES[game]), last, { profileId: 1, hasPlayed })).toBe(expected);
});
