import { expect, test } from 'vitest';
import { numberApart } from './seats.ts';

const given = (name) => ({ name, given: true });
const made = (name) => ({ name, given: false });

test.each([
  [
    [given('Mei'), made('Crab')],
    ['Mei', 'Crab'],
  ],
  [
    [made('Crab'), made('Crab')],
    ['Crab 1', 'Crab 2'],
  ],
  [
    [made('Crab'), given('ＣＲＡＢ\u200b')],
    ['Crab 2', 'ＣＲＡＢ\u200b'],
  ],
  [
    [made('Guest'), made('Guest'), given('guest  1')],
    ['Guest 2', 'Guest 3', 'guest  1'],
  ],
  [
    [given('Ada'), given('Ada')],
    ['Ada', 'Ada'],
  ],
])('%j are called %j', (seats, names) => {
  expect(numberApart(seats)).toEqual(names);
});
