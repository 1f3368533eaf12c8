import { expect, test } from 'vitest';
import { arenaGame, playBotGame } from '../records/arena.ts';
import { review } from '../records/review.ts';
import { verdictOf } from './verdict.ts';

const player = (skill, luck, drift = 0, accuracy = null) => ({ skill, accuracy, net: { luck, skill, drift } });
const EVEN_START = [{ step: 0, seats: [0.5, 0.5] }];
const slip = (step, from, to) => ({
  seat: 1,
  step,
  loss: from - to,
  best: { chance: from, chances: [1 - from, from] },
  played: { chance: to },
});

test.each([
  ['the loser played better', [player(-0.3, 0.7), player(-0.1, -0.7)], { playedBest: 1, luckiest: 0 }],
  ['luck went against the winner', [player(0, -0.2), player(-0.7, 0.2)], { playedBest: 0, luckiest: 1 }],
  ['both gave away as much', [player(-0.1, 0.05), player(-0.11, -0.05)], { playedBest: null, luckiest: 'even' }],
  ['one was far more accurate', [player(-0.17, 0, 0, 0.91), player(-0.16, 0, 0, 0.52)], { playedBest: 0 }],
  [
    'one gave away less, of far less at stake',
    [player(-0.1, 0, 0, 0.5), player(-0.2, 0, 0, 0.8)],
    { playedBest: null },
  ],
  ['more is unexplained than luck', [player(0, 0.2, 0.3), player(0, -0.2, -0.3)], { luckiest: null }],
  [
    'of four, one had the luck',
    [player(0, 0), player(-0.2, 0.4), player(-0.2, -0.3), player(-0.1, -0.1)],
    { playedBest: 0, luckiest: 1 },
  ],
])('%s', (_, players, expected) => {
  expect(verdictOf(0, players, [], EVEN_START)).toMatchObject(expected);
});

test.each([
  ['took the lead away for good', [slip(5, 0.7, 0.3)], 5],
  ['was made up for later', [slip(5, 0.7, 0.3), slip(9, 0.6, 0.6)], null],
  ['left its maker ahead', [slip(5, 0.9, 0.6)], null],
  ['was small', [slip(5, 0.52, 0.48)], null],
])('a slip that %s', (_, choices, step) => {
  expect(verdictOf(0, [player(0, 0), player(-0.4, 0)], choices, EVEN_START).turningSlip).toBe(step);
});

test('throwing away a won ending is what turned the game', () => {
  const thrown = Array.from({ length: 40 }, (_, seed) =>
    review(playBotGame('angler', ['greedy', 'greedy'], `s${seed}`).record),
  )
    .map(({ choices, verdict }) => ({ verdict, last: choices.findLast(({ loss }) => loss === 1) }))
    .filter(({ last }) => last);
  expect(thrown.length).toBeGreaterThan(0);
  for (const { verdict, last } of thrown) expect(verdict.turningSlip).toBe(last.step);
});

test('between unequal players, luck favours the weaker as often as the stronger', () => {
  const luckiest = Array.from({ length: 60 }, (_, index) => {
    const { verdict } = review(arenaGame('casino', ['expert', 'reckless'], 'verdict', index).record);
    return verdict.luckiest === index % 2 ? 'stronger' : verdict.luckiest === 1 - (index % 2) ? 'weaker' : 'neither';
  });
  for (const side of ['stronger', 'weaker'])
    expect(luckiest.filter((each) => each === side).length).toBeGreaterThan(15);
});

test.each([
  [0.4, 'playedOut'],
  [0.05, 'luck'],
])('a win that owes %f to a loser’s played-out moves is put down to %s', (gift, cause) => {
  const winner = { ...player(0, 0), net: { luck: 0.5 - gift, skill: 0, drift: gift } };
  const byRule = [{ best: { chances: [0.5, 0.5] }, played: { chances: [0.5 + gift, 0.5 - gift] } }];
  expect(verdictOf(0, [winner, player(0, 0)], [], EVEN_START, byRule).cause).toBe(cause);
});
