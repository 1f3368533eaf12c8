import { expect, test } from 'vitest';
import { formatStep } from '../../engine/core/step.ts';
import { usualBets } from '../../engine/games/casino/constants.ts';
import { GAMES } from '../../engine/games/index.ts';
import { replay } from '../../engine/records/record.ts';
import { loadGame } from '../database/load-game.ts';
import { profileStatistics } from '../database/statistics.ts';
import {
  answering,
  CRAB,
  newLiveGame,
  newPlayer,
  playThrough,
  reopen,
  scratchDatabase,
  withOrders,
} from '../testing.ts';
import { createRematch } from './next-game.ts';

const offer = (changes) => ({
  kind: 'offer',
  question: 'upgrade',
  level: 1,
  affordable: true,
  balance: 5000,
  total: 1100,
  ...changes,
});
const bet = (balance) => ({ kind: 'bet', question: 'bet', balance, presets: usualBets(balance) });

test.each([
  [{ kind: 'upTo', level: 1 }, offer(), 'upgrade yes'],
  [{ kind: 'upTo', level: 1 }, offer({ level: 2 }), 'upgrade no'],
  [{ kind: 'always' }, offer({ affordable: false }), 'upgrade no'],
  [{ kind: 'always' }, offer({ balance: 1150 }), undefined],
  [{ kind: 'never' }, bet(500), 'bet no'],
  [{ kind: 'bet', size: 'quarter', call: 'low' }, bet(501), 'bet 126 low'],
  [{ kind: 'bet', size: 'hundred', call: 'low' }, bet(150), undefined],
])('the order %j answers %j with %s', (order, choice, expected) => {
  const { play, notation } = GAMES[choice.kind === 'bet' ? 'casino' : 'land'];
  const step = play.orders.stepFor(order, choice, { exposure: () => 50 });
  expect(step && formatStep(notation, step)).toBe(expected);
});

test('orders and house rules are kept on resuming, and follow the player into a rematch', () => {
  const db = scratchDatabase();
  const { id } = newLiveGame(db, 'land', [newPlayer(db), CRAB], 'test', { houseRules: { rounds: 30 } });
  const live = withOrders(db, { id }, { 'two-dice': { kind: 'never' } });
  expect(live.opening().state.next).toBe('go');
  expect(reopen(db, createRematch(db, live.id)).opening()).toMatchObject({
    houseRules: { rounds: 30 },
    state: { orders: [{}, { 'two-dice': { kind: 'never' } }] },
  });
  expect(live.withdrawOrder(0, 'two-dice').next).toBe('choice');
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
  const matches = options.map((option, index) => newLiveGame(db, 'casino', seats, `${index}`, option));
  for (const live of matches) playThrough(live);
  expect(profileStatistics(db, 1).map(({ rules, played }) => [rules, played])).toEqual([
    ['{"evenMoney":true,"goal":7500}', 2],
    ['{}', 1],
  ]);
  expect(loadGame(db, matches[3].id).record.steps).toEqual(loadGame(db, matches[4].id).record.steps);
});

test('nobody is ruined by the next turn after an order has paid', () => {
  const db = scratchDatabase();
  const seats = [newPlayer(db), { ...CRAB, opponent: 'heron' }];
  let held = 0;
  for (let seed = 0; seed < 25; seed++) {
    const always = ['two-dice', 'buy', 'upgrade', 'bail'].map((question) => [question, { kind: 'always' }]);
    const live = withOrders(db, newLiveGame(db, 'land', seats, `ruin ${seed}`), Object.fromEntries(always));
    let { state } = live.opening();
    while (state.next !== 'end') {
      held += state.orderHeld;
      const refusal = answering(state.prompt.question, false);
      ({ state } = live.act(state.revision, state.next === 'choice' ? refusal : { kind: 'skip' }));
    }
    let paidOnTurn = -Infinity;
    const end = replay(loadGame(db, live.id).record, {
      event({ seat, reason }, { turn }) {
        if (seat === 0 && ['twoDice', 'buy', 'upgrade', 'bail'].includes(reason)) paidOnTurn = turn;
      },
    });
    if (end.scores()[0] <= 0) expect(end.turn).toBeGreaterThan(paidOnTurn + 2);
  }
  expect(held).toBeGreaterThan(0);
});

test('an order is given only at its own question, and goes when its seat is out', () => {
  const db = scratchDatabase();
  const live = newLiveGame(db, 'land', [newPlayer(db), newPlayer(db, 'Bo'), CRAB]);
  const never = { kind: 'order', order: { kind: 'never' } };
  expect(live.act(5, never).state.orders).toEqual([{}, {}, {}]);
  const { state } = live.act(0, never);
  expect([state.orders, loadGame(db, live.id).choosers[0]]).toEqual([[{ 'two-dice': never.order }, {}, {}], 'person']);
  expect(live.act(state.revision, { kind: 'quit', seat: 0 }).state.orders).toEqual([{}, {}, {}]);
});
