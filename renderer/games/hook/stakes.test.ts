import { expect, test } from 'vitest';
import { newRecord, replay } from '../../../engine/records/record.ts';
import { hookEffects } from './effects.ts';
import { leadOf } from './stakes.ts';

function flip(before, card, changes = {}) {
  const row = [...before.split(' ').filter(Boolean), card];
  const view = { row, scores: [20, 20], out: [], round: 5, lastRound: 30, flipsThisRound: 2, ...changes };
  const { ms, sound, ...rest } = hookEffects(
    { type: 'played', seat: 0, card, takes: card === 'J' ? row.length : 0 },
    view,
  );
  return { ms, notes: sound(ms / 1000), ...rest };
}

test.each(['3', '3 4 5', '3 4 5 6 7 8 9'])(
  'a flip onto "%s" looks and sounds the same whether or not it catches',
  (row) => {
    expect(flip(row, 'J')).toEqual(flip(row, 'K'));
    expect(flip(row, 'J').suspense).toBe(true);
  },
);

test.each([
  ['a long row', '3 4 5 6 7 8', {}, true],
  ['a player’s last card', '3', { scores: [0, 49] }, true],
  ['a close last round', '3 4', { round: 30, scores: [23, 25] }, true],
  ['a short row', '3 4', {}, false],
  ['a last round that is out of reach', '3 4', { round: 30, scores: [9, 40] }, false],
  ['a last card in a crowd', '3', { scores: [0, 9, 9, 9, 9] }, false],
])('whether %s slows a flip down', (_, row, changes, isSlow) => {
  expect(flip(row, 'K', changes).ms).toBeGreaterThan(0);
  expect(flip(row, 'K', changes).ms > 500).toBe(isSlow);
});

test('the last round is called once, also when its first player goes out', () => {
  const game = replay(newRecord('hook', ['A', 'B', 'C'], 'test', { rounds: 2 }));
  ['2 3', '4 5 6', '7 8 9'].forEach((hand, seat) => game.players[seat].cards.splice(0, 17, ...hand.split(' ')));
  const called = [];
  const note = (event) => event.type === 'played' && called.push(hookEffects(event, game.view()).moment?.[0] ?? '');
  while (game.prompt.kind === 'flip') game.apply({ kind: 'flip' }, note);
  expect(called).toEqual(['', '', '', 'lastRound', '', '']);
});

test.each([
  [[20, 26, 3], false, { seat: 1, by: 6 }],
  [[26, 25], false, undefined],
  [[26, 25], true, { seat: 0, by: 1 }],
  [[9, 20, 20], true, undefined],
])('who leads with %j', (held, isDecisive, lead) => {
  expect(leadOf(held, isDecisive)).toEqual(lead);
});
