import { expect, test } from 'vitest';
import en from '../../electron/locales/messages/en.json' with { type: 'json' };
import { translator } from '../../electron/locales/translate.ts';
import { GAMES } from '../games/index.ts';
import { arenaGame } from '../records/arena.ts';
import { review } from '../records/review.ts';
import { sized } from '../testing.ts';
import { drillsIn, mixInLookAlikes } from './drills.ts';
import { pupilOf } from './expert.ts';
import { habitTrends, lessonOf } from './lesson.ts';

const reviewsOf = (game, bots, rules, count = 8) =>
  Array.from({ length: count }, (_, index) => {
    const reviewed = review(arenaGame(game, bots, 'lesson', index, rules).record);
    return { ...reviewed, seat: index % 2, own: reviewed.players[index % 2] };
  });

test.each([
  ['land', 'greedy', 'steady', 'buildsTooHigh', 'upgrade'],
  ['land', 'miser', 'steady', 'passesLand', 'buy'],
  ['casino', 'simple', 'steady', 'betsSmall', 'bet'],
  ['casino', 'reckless', 'steady', 'betsLarge', 'bet'],
  ['angler', 'greedy', 'careful', 'laysBait', 'play'],
])('in %s, %s against %s is mostly told of %s', (game, bot, rival, habit, question) => {
  const reviews = reviewsOf(game, [bot, rival]);
  const told = reviews.filter(({ own }) => own.lesson?.habit === habit && own.lesson.question === question);
  expect(told.length).toBeGreaterThan(reviews.length / 2);
  for (const { own, choices, seat } of reviews) {
    const cases = choices.filter(({ step }) => own.lesson?.steps.includes(step));
    expect(cases.filter((choice) => choice.seat !== seat)).toEqual([]);
    expect(cases.reduce((sum, { loss }) => sum + loss, 0)).toBeCloseTo(own.lesson?.loss ?? 0, 10);
    for (const { slip } of choices)
      if (slip)
        expect(
          translator({ locale: 'en', messages: en, figures: {} })(`habit.${slip.habit}.did`, {
            ...slip.figures,
            count: 2,
          }),
        ).toMatch(/2/);
  }
});

test.each([['land'], ['land', GAMES.land.quick], ['casino'], ['angler']])(
  'whoever follows the hints loses nothing in any figure, and gets no lesson and no drill (%s)',
  (game, rules) => {
    const pupil = pupilOf(GAMES[game].play.evaluator(rules ?? {}, 2));
    for (const { own, choices, seat, verdict } of reviewsOf(game, [pupil, 'random'], rules, sized(2, 3))) {
      const followed = choices.filter((choice) => choice.seat === seat);
      expect(own).toMatchObject({ skill: 0, accuracy: 1, lesson: null, costliest: [] });
      expect([followed.filter(({ advised, loss }) => !advised || loss > 0), drillsIn(followed)]).toEqual([[], []]);
      expect(verdict.playedBest).not.toBe(1 - seat);
    }
  },
);

test('a game that is thrown away is decided by choices, and an unfinished one has no verdict', () => {
  const { record } = arenaGame('casino', ['steady', 'steady'], 'lesson', 0);
  const { verdict, players } = review({ ...record, steps: ['quit 0'] });
  expect([verdict, players[0].lesson.question]).toMatchObject([{ winner: 1, cause: 'skill', playedBest: 1 }, 'quit']);
  expect(review({ ...record, steps: record.steps.slice(0, 9) }).verdict).toBeNull();
});

const slipped = (step, habit, loss, rounds = 0, outline = [step]) => ({
  step,
  question: 'buy',
  loss,
  slip: { habit, figures: { rounds }, outline },
});

test('many small slips of one kind outweigh a larger one, and a trifle is no lesson', () => {
  const choices = [slipped(1, 'a', 0.05), slipped(2, 'b', 0.02, 10), slipped(3, 'b', 0.04, 21), { step: 4, loss: 0.5 }];
  expect(lessonOf(choices)).toEqual({
    habit: 'b',
    question: 'buy',
    count: 2,
    loss: 0.06,
    figures: { rounds: 16 },
    steps: [3, 2],
  });
  expect(lessonOf([slipped(1, 'a', 0.02), slipped(2, 'b', 0.02)])).toBeNull();
});

test('a slip that followed a rule of thumb gives no lesson', () => {
  expect(lessonOf([{ ...slipped(1, 'a', 0.5), followsRule: true }, slipped(2, 'b', 0.03)]).habit).toBe('b');
});

test('of the slips that make drills, near-duplicates give only the costliest', () => {
  const slips = [slipped(11, 'c', 0.04, 0, ['same']), slipped(12, 'c', 0.05, 0, ['same']), slipped(13, 'd', 0.03)];
  const choices = [slipped(10, 'b', 0.5), ...slips.map((slip) => ({ ...slip, makesDrill: true }))];
  expect(drillsIn(choices).map(({ step }) => step)).toEqual([12, 13]);
});

test('in a run of drills, a habit never gets more than one ahead of its opposite', () => {
  const drills = (habit, count) => Array.from({ length: count }, (_, index) => ({ drillKey: habit + index, habit }));
  const run = (wanted, lookAlikes) => mixInLookAlikes(wanted, lookAlikes, [['hoards', 'spends']], 6).join(' ');
  expect(run(drills('hoards', 9), drills('spends', 9))).toBe('hoards0 hoards1 spends0 hoards2 spends1');
  expect(run(drills('hoards', 9), [])).toBe('hoards0');
  expect(run(drills('other', 3), drills('spends', 9))).toBe('other0 other1 other2');
});

test.each([
  [[0.3, 0.2, 0.1, 0], 'shrinking'],
  [[0, 0.1, 0.2, 0.3], 'growing'],
  [[0.2, 0.2, 0.18, 0.16], 'level'],
  [[0.3, 0.2, 0], undefined],
])('a habit that cost %j is %s', (losses, way) => {
  const trends = habitTrends(losses.map((loss) => ({ vice: loss, trifle: 0.01 })));
  expect(trends.map(({ habit, change }) => [habit, change?.way])).toEqual([['vice', way]]);
});
