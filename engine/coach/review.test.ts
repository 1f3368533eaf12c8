import { describe, expect, test } from 'vitest';
import { arenaGame } from '../core/arena.ts';
import { GAMES } from '../games.ts';
import { cases, position } from '../testing.ts';
import { hint } from './hint.ts';
import { review } from './review.ts';

const advice = (id, game) => hint(GAMES[id].play.evaluator({}, 2), game.prompt, game.view());

describe.each(['land', 'casino'])('%s', (game) => {
  test('luck and skill add up to the whole swing, in finished and unfinished games', () => {
    for (const { record, expect: result } of cases(game)) {
      for (const steps of [record.steps, record.steps.slice(0, 5), []]) {
        const { start, end, players } = review({ ...record, steps });
        const [first, second] = players.map(({ luck, skill }) => luck + skill);
        expect(first - second).toBeCloseTo(end - start, 10);
        expect(Math.max(...players.map(({ skill }) => skill))).toBeLessThanOrEqual(1e-12);
        if (steps === record.steps) expect(end).toBe(1 - result.winner);
      }
    }
  });

  test('the expert gives nothing away, and a coin-tosser does', () => {
    const reviews = [0, 2, 4, 6, 8].map(
      (index) => review(arenaGame(game, ['expert', 'random'], 'review', index).record).players,
    );
    for (const [expert] of reviews) expect(expert).toMatchObject({ skill: 0, accuracy: 1, costliest: [] });
    expect(reviews.reduce((sum, [, tosser]) => sum + tosser.skill, 0) / reviews.length).toBeLessThan(-0.02);
    const [[, random]] = reviews;
    expect(random.costliest.map(({ loss }) => loss)).toEqual(
      random.costliest.map(({ loss }) => loss).sort((a, b) => b - a),
    );
  });

  test('the expert beats steady', () => {
    const victors = Array.from(
      { length: 200 },
      (_, index) => arenaGame(game, ['expert', 'steady'], 'test', index).victor,
    );
    expect(victors.filter((victor) => victor === 0).length).toBeGreaterThan(115);
  });
});

test('buying with the whole balance is graded as throwing the game away', () => {
  const { record } = cases('casino').find(({ name }) => name.startsWith('ruined by buying'));
  const last = review(record).choices.at(-1);
  expect(last).toMatchObject({ played: { chance: 0 }, best: { step: { yes: false } }, reason: { code: 'ruinous' } });
});

test('giving up is a choice, and not bad luck', () => {
  const { start, players } = review({ game: 'land', players: ['A', 'B'], steps: ['quit 0'] });
  expect(players[0]).toMatchObject({ luck: 0, skill: -start });
});

test('the hint buys land early, and not when the game is nearly over', () => {
  const game = position('land', 'two-dice no, roll 3');
  expect(advice('land', game)).toMatchObject({ options: [{ step: { yes: true } }, {}], reason: { code: 'buildPays' } });
  for (const player of game.players) player.money = 3000;
  expect(advice('land', game)).toMatchObject({
    options: [{ step: { yes: false } }, {}],
    reason: { code: 'buildTooLate' },
  });
});

test('near the goal, the hint bets just enough to win', () => {
  const game = position('casino', 'roll 5, buy no, roll 1, buy no, roll 5');
  game.players[0].balance = game.players[1].balance = 13_000;
  expect(advice('casino', game).options[0].step).toMatchObject({ kind: 'bet', amount: 1001 });
});

test('the card game’s review has its lead changes and largest catches', () => {
  const { leads, catches } = review({ ...cases('hook')[0].record, steps: Array(10).fill('flip') });
  expect(catches).toEqual([{ turn: 10, seat: 1, cards: 10 }]);
  expect(leads).toEqual([{ turn: 10, seat: 1, cards: 31 }]);
});
