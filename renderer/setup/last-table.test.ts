import { expect, test } from 'vitest';
import { seatAgain } from './last-table.ts';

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
