import { expect, test } from 'vitest';
import { GAMES } from '../games/index.ts';
import { arenaGame } from '../records/arena.ts';
import { review } from '../records/review.ts';
import { evidenceIn, ratingsAfter } from './rating.ts';

const scale = GAMES.angler.play.evaluator({}, 2).ratingScale;
const games = (count, strength, weight = 1) => Array(count).fill({ strength, weight });
const after = (played) => ratingsAfter(played, scale).at(-1);

test('a rating settles on a steady strength, and grows surer', () => {
  const [first, ...later] = ratingsAfter(games(40, 1600), scale);
  expect([later.at(-1).rating, later.at(-1).margin < first.margin]).toEqual([1600, true]);
});

test('recent games count more, short ones less, and those beyond the 150 that are read by less than a point', () => {
  expect(after([...games(10, 1500), ...games(10, 1900)]).rating).toBeGreaterThan(1730);
  expect(after([...games(10, 1500), ...games(10, 1900, 0.1)]).rating).toBeLessThan(1560);
  expect(after([...games(500, 1000), ...games(150, 1900)])).toEqual(after(games(150, 1900)));
});

test('however many games there are, the margin allows 100 for a style of play', () => {
  expect(after(games(500, 1600)).margin).toBeGreaterThanOrEqual(100);
});

test('throwing away a sure win counts for no more than falling from 70% to 30%', () => {
  const lostBy = (chance, loss) => evidenceIn([{ prompt: {}, round: 1, best: { chance }, loss, worstLoss: loss }]).lost;
  expect(lostBy(1, 1)).toBe(lostBy(0.7, 0.4));
  expect(lostBy(0.55, 0.1)).toBeCloseTo(0.4, 1);
});

// This test is a small version of `npm run bench -- rating`.
test.each(Object.entries(GAMES.angler.play.characters({})))(
  'ten games put the %s where the arena does',
  (name, bot) => {
    const played = Array.from({ length: 10 }, (_, index) => {
      const { record } = arenaGame('angler', [bot, 'greedy'], 'unseen', index);
      return review(record).players[index % 2].performance;
    });
    const { rating, margin } = after(played);
    expect([Math.abs(rating - scale.characters[name]) < margin, margin < 130]).toEqual([true, true]);
  },
);
