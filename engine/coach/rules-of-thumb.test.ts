import { describe, expect, test } from 'vitest';
import en from '../../electron/locales/messages/en.json' with { type: 'json' };
import { isChoice } from '../core/prompt.ts';
import { GAMES } from '../games/index.ts';
import { arenaGame } from '../records/arena.ts';
import { replay } from '../records/record.ts';
import { coachOf, review, builtInRecord } from '../records/review.ts';
import { sized } from '../testing.ts';
import { drillsIn } from './drills.ts';
import { acceptanceOf } from './fair-drills.ts';
import { adviceAt } from './graded-choice.ts';
import { habitsIn } from './lesson.ts';
import { optionsAt } from './options.ts';

const TABLES = [
  ['casino', 2],
  ['land', 2],
  ['land', 2, GAMES.land.quick],
  ['angler', 2],
  ...sized([2], [2, 3, 4]).flatMap((seats) =>
    [undefined, GAMES.quayside.buyOuts].map((rules) => ['quayside', seats, rules]),
  ),
];

const gamesOf = (id, bots, rules, count) =>
  Array.from({ length: count }, (_, index) => arenaGame(id, bots, 'thumb', index, rules).record);

function adviceOn(record) {
  const game = replay(record);
  return adviceAt(coachOf(record), game, game.prompt);
}

/** A drill is open, has a wrong answer and a reason against each, and is right by the rule without any allowance. */
function expectFair(drills) {
  for (const advice of drills) {
    const wrong = advice.shortlist().filter((answer) => acceptanceOf(advice, answer) === 'wrong');
    expect(advice.decided).toBeUndefined();
    expect(acceptanceOf(advice, advice.ranked.at(-1))).toBe('wrong');
    expect(wrong.map((answer) => advice.reason(answer).code)).not.toContain('manyThings');
    if (advice.rule) expect(['right', 'withinError']).toContain(acceptanceOf(advice, advice.weigh(advice.rule.step)));
  }
  expect(drills.some(({ rule }) => rule)).toBe(true);
}

test('every rule of thumb says "usually"', () => {
  const rules = Object.entries(en).filter(([key]) => key.startsWith('thumb.'));
  expect(rules.filter(([, text]) => !/usually/i.test(text))).toEqual([]);
});

describe.each(['casino', 'land', 'angler', 'quayside'])('the built-in drills of %s', (id) => {
  const { lookAlikes, retired } = GAMES[id].play.drills;
  const adviceIn = (list) => list.map((drill) => adviceOn(builtInRecord(id, drill)));

  test('are fair, and can all be answered by the rules of thumb', () => {
    expectFair(adviceIn(lookAlikes));
  });

  test('accept the rule’s answer even once they are retired', () => {
    const byRule = adviceIn(retired).flatMap((each) =>
      each.rule ? acceptanceOf(each, each.weigh(each.rule.step)) : [],
    );
    expect(byRule).not.toContain('wrong');
  });
});

describe.each(TABLES)('%s for %i, with %j', (id, seats, rules) => {
  const careless = Array(seats).fill('random');

  test('the drills from games are fair, and can all be answered by the rules of thumb', () => {
    const drills = gamesOf(id, careless, rules, sized(id === 'land' ? 1 : 3, 30)).flatMap((record) =>
      drillsIn(review(record).choices).map(({ step }) => adviceOn({ ...record, steps: record.steps.slice(0, step) })),
    );
    expectFair(drills);
  });

  test('a hint and a review give the same reason and rule, and a rule that names another move is an exception', () => {
    for (const record of gamesOf(id, careless, rules, sized(1, 10)))
      replay(record, {
        beforeStep(step, game) {
          if (!isChoice(game.prompt) || game.stepCount > sized(120, Infinity)) return;
          const after = (answer) => optionsAt(coachOf(record), game, game.prompt, answer);
          const { options, reason, rule } = after();
          for (const option of options.filter(({ grade }) => /inaccuracy|mistake|blunder/.test(grade)))
            expect(after(option.step).reason).toEqual(option.reason ?? reason);
          expect(after(step).rule?.code).toBe(rule?.code);
          expect(rule?.code).toBe(coachOf(record).ruleOfThumb(game.prompt, game.view(game.prompt.seat))?.code);
          if (rule) expect(Boolean(rule.exception)).toBe(JSON.stringify(rule.step) !== JSON.stringify(options[0].step));
        },
      });
  });
});

test.each([['angler'], ['quayside']])(
  'in %s, following the rules of thumb is faulted at times, but gives no lesson or drill',
  (id) => {
    const coach = GAMES[id].play.evaluator({}, 2);
    const follower = (choice, look) => {
      const advice = adviceAt(coach, { view: look }, choice);
      return advice.rule?.step ?? advice.best.step;
    };
    const choices = gamesOf(id, [follower, follower], undefined, sized(4, 40)).flatMap(
      (record) => review(record).choices,
    );
    expect(choices.some(({ loss }) => loss > 0.025)).toBe(true);
    expect([habitsIn(choices), drillsIn(choices)]).toEqual([[], []]);
  },
);
