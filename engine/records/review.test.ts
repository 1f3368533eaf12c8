import { describe, expect, test } from 'vitest';
import { mean } from '../coach/chances.ts';
import { gradeOf } from '../coach/grades.ts';
import { optionsAt } from '../coach/options.ts';
import { isChoice } from '../core/prompt.ts';
import { formatStep } from '../core/step.ts';
import { GAMES } from '../games/index.ts';
import { cases, sized } from '../testing.ts';
import { arenaGame, playBotGame, winRate } from './arena.ts';
import { briefReview, explainedReview } from './explained-review.ts';
import { replay } from './record.ts';
import { coachOf, review } from './review.ts';

const series = (game, bots, count) =>
  Array.from({ length: count }, (_, index) => arenaGame(game, bots, 'review', index).record);

test.each([
  [0, 'best'],
  [0.00099, 'best'],
  [0.001, 'good'],
  [0.00999, 'good'],
  [0.01, 'inaccuracy'],
  [0.02499, 'inaccuracy'],
  [0.025, 'mistake'],
  [0.05999, 'mistake'],
  [0.06, 'blunder'],
])('a loss of %f is graded %s', (loss, grade) => {
  expect(gradeOf(loss)).toBe(grade);
});

describe.each(['land', 'casino'])('%s', (game) => {
  test('luck, skill and drift add up to the whole swing, in finished and unfinished games', () => {
    for (const { record, expect: result } of cases(game)) {
      for (const steps of [record.steps, record.steps.slice(0, 5), []]) {
        const reviewed = review({ ...record, steps });
        const { luck, skill, drift } = reviewed.players[0].net;
        expect(luck + skill + drift).toBeCloseTo(reviewed.end - reviewed.start, 10);
        if (steps === record.steps) expect(reviewed.end).toBe(1 - result.winner);
      }
    }
  });

  test('a throw’s luck is its thrower’s, is the chance after it less the mean, and so sums to zero over the faces', () => {
    const [record] = series(game, ['random', 'steady'], 1);
    const throws = [];
    replay(record, {
      beforeStep: (step, { stepCount, mover }) => step.kind === 'roll' && throws.push([stepCount, mover]),
    });
    for (const [at, thrower] of throws.slice(0, sized(6, 14))) {
      const upTo = (...more) => review({ ...record, steps: [...record.steps.slice(0, at), ...more] });
      const [before, afters] = [upTo(), [1, 2, 3, 4, 5, 6].map((face) => upTo(`roll ${face}`))];
      const own = ({ end }) => (thrower === 0 ? end : 1 - end);
      for (const after of afters) {
        expect(after.players[thrower].luck - before.players[thrower].luck).toBeCloseTo(
          own(after) - mean(afters.map(own)),
          10,
        );
        expect(after.players[1 - thrower].luck).toBe(before.players[1 - thrower].luck);
      }
    }
  });

  test('a graded choice holds the step that was played, and loses what the advice had more', () => {
    const [record] = series(game, ['random', 'random'], 1);
    const { choices, players } = review(record);
    for (const { step, played, best, loss } of choices) {
      expect(formatStep(GAMES[game].notation, played.step)).toBe(record.steps[step]);
      expect(loss).toBe(Math.max(0, best.chance - played.chance));
    }
    const losses = (seat) => choices.filter((choice) => choice.seat === seat).map(({ loss }) => loss);
    players.forEach(({ skill }, seat) =>
      expect(skill).toBeCloseTo(-losses(seat).reduce((sum, loss) => sum + loss), 10),
    );
    expect(players[0].skill).toBeLessThan(-0.01);
  });

  test('the hint, the review and the options after any answer name one step, with one chance', () => {
    const [record] = series(game, ['random', 'steady'], 1);
    const { choices } = review(record);
    const asBet = ({ step, chance }) => ({ ...step, call: undefined, chance });
    replay(record, {
      beforeStep(step, table) {
        if (!isChoice(table.prompt)) return;
        const graded = choices.find((choice) => choice.step === table.stepCount);
        const [hint, answered] = [undefined, step].map((each) => optionsAt(coachOf(record), table, table.prompt, each));
        expect([hint.options[0], answered.options[0]].map(asBet)).toEqual([asBet(graded.best), asBet(graded.best)]);
        expect(hint.options.filter(({ chance }) => chance > hint.options[0].chance)).toEqual([]);
      },
    });
  });

  test('the expert is never worse than Good', () => {
    for (const record of series(game, ['expert', 'expert'], sized(1, 3))) {
      const faultless = { grades: { inaccuracy: 0, mistake: 0, blunder: 0 } };
      expect(review(record).players).toMatchObject([faultless, faultless]);
    }
  });

  test('the expert beats steady', () => {
    expect(winRate(game, ['expert', 'steady'], 'test', 120)).toBeGreaterThan(0.55);
  });
});

// This test is a small version of `npm run bench -- drift`.
test.each([
  ['casino', 'steady', 'simple'],
  ['casino', 'expert', 'reckless'],
  ['land', 'greedy', 'steady'],
  ...sized(
    [],
    [
      ['casino', 'random', 'simple'],
      ['land', 'miser', 'random'],
    ],
  ),
])('in %s, %s has little drift against %s', (game, ...bots) => {
  const drifts = series(game, bots, sized(12, 30)).map((record, index) => review(record).players[index % 2].net.drift);
  expect(Math.abs(mean(drifts))).toBeLessThan(0.05);
});

test.each([[['quit 0']], [['two-dice no', 'roll 2', 'buy yes', 'quit 0']]])(
  'giving up a live game after %j is the costly choice',
  (steps) => {
    const [{ accuracy, costliest, skill }] = explainedReview({ game: 'land', players: ['A', 'B'], steps }).players;
    expect(costliest[0]).toMatchObject({ question: 'quit', grade: 'blunder', reason: { code: 'stillAlive' } });
    expect(skill).toBeLessThan(-0.45);
    expect(accuracy).toBeLessThan(0.25);
  },
);

test('accuracy is the share kept of what was at stake, so choices in a decided game do not raise it', () => {
  const [record] = series('land', ['miser', 'steady'], 1);
  const { chances, choices, players } = review(record);
  const { turn } = chances.find((_, index) => chances.slice(index).every(({ chance }) => chance < 0.0005));
  const decided = choices.filter((choice) => choice.turn > turn);
  expect(decided.length).toBeGreaterThan(20);
  const early = review({ ...record, steps: record.steps.slice(0, decided[0].step) }).players[0];
  expect(players[0].accuracy).toBeCloseTo(early.accuracy, 2);
  expect(early.accuracy).toBeLessThan(0.8);
});

test('saying no to everything in quick Land earns no accuracy for its obvious one die', () => {
  const accuracies = Array.from({ length: 6 }, (_, index) => {
    const { record } = arenaGame('land', ['miser', 'expert'], 'review', index, GAMES.land.quick);
    return review(record).players[index % 2].accuracy;
  });
  expect(mean(accuracies)).toBeLessThan(0.3);
});

test('a choice that lost under a tenth of a point is called a close call', () => {
  const { choices } = explainedReview(series('land', ['greedy', 'greedy'], 1)[0]);
  const close = choices.filter(({ loss, best }) => loss > 0 && loss < 0.001 && Math.abs(best.chance - 0.5) < 0.49);
  expect(new Set(close.map(({ reason }) => reason.code))).toEqual(new Set(['closeCall']));
});

test('the card game’s review has its lead changes and largest catches', () => {
  const { leads, catches } = review({ ...cases('hook')[0].record, steps: Array(10).fill('flip') });
  expect(catches).toEqual([{ turn: 10, round: 5, seat: 1, cards: 10 }]);
  expect(leads).toEqual([{ turn: 10, round: 5, seat: 1, cards: 31 }]);
});

test('a brief review gives the costliest choices the reasons that a whole one does', () => {
  const { record } = playBotGame('angler', ['random', 'random'], 'brief');
  const short = { ...record, steps: record.steps.slice(0, 20) };
  const { players } = briefReview(short);
  expect(players.flatMap(({ costliest }) => costliest)[0].reason).toBeDefined();
  expect(players).toEqual(explainedReview(short).players);
});
