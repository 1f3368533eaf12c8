import { expect, test } from 'vitest';
import { formatStep } from '../../engine/step.ts';
import { loadGame } from '../storage/load-game.ts';
import { profileStatistics } from '../storage/statistics.ts';
import { CRAB, newMatch, newPlayer, playOn, reopen, scratchDatabase } from '../testing.ts';
import { createRematch } from './new-game.ts';
import { obey } from './orders.ts';

const offer = (changes) => ({ kind: 'offer', question: 'upgrade', level: 1, affordable: true, ...changes });
const bet = (balance) => ({ kind: 'bet', question: 'bet', balance });

test.each([
  [{ kind: 'upTo', level: 1 }, offer(), 'upgrade yes'],
  [{ kind: 'upTo', level: 1 }, offer({ level: 2 }), 'upgrade no'],
  [{ kind: 'always' }, offer({ affordable: false }), 'upgrade no'],
  [{ kind: 'always' }, offer({ ruinous: true }), undefined],
  [{ kind: 'never' }, bet(500), 'bet no'],
  [{ kind: 'bet', size: 'quarter', call: 'low' }, bet(501), 'bet 126 low'],
  [{ kind: 'bet', size: 'hundred', call: 'low' }, bet(100), undefined],
])('the order %j answers %j with %s', (order, choice, expected) => {
  const step = obey(order, choice);
  expect(step && formatStep(step)).toBe(expected);
});

test('orders and house rules are kept on resuming, and follow the player into a rematch', () => {
  const db = scratchDatabase();
  const match = newMatch(db, 'land', [newPlayer(db), CRAB], 'test', { houseRules: { rounds: 30 } });
  match.setOrder(0, 'two-dice', { kind: 'never' });
  expect(reopen(db, match.id).opening().state.next).toBe('go');
  expect(reopen(db, createRematch(db, match.id)).opening()).toMatchObject({
    houseRules: { rounds: 30 },
    state: { orders: [{}, { 'two-dice': { kind: 'never' } }] },
  });
  expect(match.setOrder(0, 'two-dice', null).next).toBe('choice');
});

test('house rules are counted apart, and a chosen seed not at all', () => {
  const db = scratchDatabase();
  const seats = [newPlayer(db), CRAB];
  const options = [
    {},
    { houseRules: { goal: 7500, evenMoney: true } },
    { houseRules: { evenMoney: true, goal: 7500 } },
    { seed: 'ours' },
    { seed: ' ｏｕｒｓ ' },
  ];
  const matches = options.map((option, index) => newMatch(db, 'casino', seats, `${index}`, option));
  for (const match of matches) playOn(match);
  expect(profileStatistics(db, 1).map(({ rules, played }) => [rules, played])).toEqual([
    ['{"evenMoney":true,"goal":7500}', 2],
    ['{}', 1],
  ]);
  expect(loadGame(db, matches[3].id).record.steps).toEqual(loadGame(db, matches[4].id).record.steps);
});
