import { expect, test } from 'vitest';
import { position } from '../../../engine/testing.ts';
import { landEffects } from './effects.ts';

test.each([
  [10_001, -500, undefined],
  [10_000, -500, ['runsLow', { balance: 10_000 }]],
  [9500, -500, undefined],
  [9500, 2000, undefined],
])('running low is a moment only as it happens: $%i left after %i', (balance, amount, moment) => {
  const event = { type: 'money', seat: 0, reason: 'tollPaid', amount, balance, other: 1 };
  expect(landEffects(event, position('land', '').view()).moment).toEqual(moment);
});
