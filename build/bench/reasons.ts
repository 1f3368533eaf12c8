// This benchmark checks what the coach says against the real game, using checkers that share no code with the coach.
import { adviceAt } from '../../engine/coach/graded-choice.ts';
import { isGood } from '../../engine/coach/grades.ts';
import type { Phrase } from '../../engine/core/evaluator.ts';
import type { TableGame } from '../../engine/core/game.ts';
import { isChoice } from '../../engine/core/prompt.ts';
import type { Step } from '../../engine/core/step.ts';
import { GAMES } from '../../engine/games/index.ts';
import { arenaGame } from '../../engine/records/arena.ts';
import { replay } from '../../engine/records/record.ts';
import { coachOf } from '../../engine/records/review.ts';
import { forCoachedTables } from './coach.ts';
import { compare, gamesOr, report } from './measure.ts';
import type { Table } from './subjects.ts';

export type Said = Record<string, number>;

/** For each code of one game's messages, a Checker gives a function that says if the whole message is true. */
export interface Checker {
  facts(game: TableGame, step: Step): Partial<Record<string, (said: Said) => boolean>>;
  reasons(game: TableGame, better: Step, worse: Step): Partial<Record<string, (said: Said) => boolean>>;
  /** Returns each figure that a reason forecasts, beside what really happened in the `rest` of the game. */
  forecasts?(game: TableGame, code: string, said: Said, rest: string[]): Record<string, [said: number, found: number]>;
}

interface Sweep {
  /** `pairs` names each pair of bots that sat in the first two seats of a game. */
  pairs: Set<string>;
  /** `phrases` counts every fact and reason that the coach gave, and `untrue` lists the false ones. */
  phrases: number;
  untrue: object[];
  /** `weighty` counts choices with a percentage point or more at stake, and `explained` those that got a reason. */
  weighty: number;
  explained: number;
  /** For each rule of thumb, this counts where it applied, and where its steps were Good or better. */
  rules: Map<string, { applied: number; right: number }>;
  forecasts: Map<string, { count: number; said: number; found: number }>;
  /** For each message, `examples` keeps the parameters that it was last given. */
  examples: Map<string, Said>;
}

const NO_REASON = ['closeCall', 'equallyGood', 'manyThings', 'onlyChoice', 'won', 'lost'];

// Plays games between bots, and checks the hint and the review's reason at each choice. Every pair of bots meets in
// turn, starting with each bot against itself, so a short sweep needs a `stride` above 1 to reach two different bots.
export function sweep({ game: id, houseRules, seats = 2, checker }: Table, games: number, stride = 1): Sweep {
  const result: Sweep = {
    pairs: new Set(),
    phrases: 0,
    untrue: [],
    weighty: 0,
    explained: 0,
    rules: new Map(),
    forecasts: new Map(),
    examples: new Map(),
  };
  const bots = Object.keys(GAMES[id].play?.bots ?? {}).toReversed();
  for (let index = 0; index < games * stride; index += stride) {
    const names = Array.from(
      { length: seats },
      (_, seat) => bots[(index + seat * Math.floor(index / bots.length)) % bots.length],
    );
    result.pairs.add(`${names[0]} ${names[1]}`);
    const { record } = arenaGame(id, names, 'sweep', index, houseRules);
    const coach = coachOf(record);
    replay(record, {
      beforeStep(step, game) {
        if (!coach || !isChoice(game.prompt)) return;
        const advice = adviceAt(coach, game, game.prompt, step);
        const played = advice.weigh(step);
        const check = (checks: ReturnType<Checker['facts']>, group: string, phrase: Phrase<string>): Said => {
          const said = phrase.params as Said;
          result.phrases++;
          result.examples.set(`${group}.${phrase.code}`, said);
          if (!checks[phrase.code]?.(said)) result.untrue.push({ seed: record.seed, step: game.stepCount, ...phrase });
          return said;
        };
        for (const option of advice.shortlist(played)) {
          const checks = checker.facts(game, option.step);
          for (const fact of coach.facts(advice.choice, advice.view, option.step)) check(checks, 'fact', fact);
        }
        for (const against of played === advice.best ? [undefined] : [undefined, played]) {
          const [reason, rival] = [advice.reason(against), advice.rivalOf(against)];
          if (!rival || NO_REASON.includes(reason.code)) continue;
          const said = check(checker.reasons(game, advice.best.step, rival.step), 'why', reason);
          if (against || names.some((name) => name !== 'expert')) continue;
          const forecasts = checker.forecasts?.(game, reason.code, said, record.steps.slice(game.stepCount)) ?? {};
          for (const [name, [told, came]] of Object.entries(forecasts)) {
            const { count = 0, said: saidSoFar = 0, found = 0 } = result.forecasts.get(name) ?? {};
            result.forecasts.set(name, { count: count + 1, said: saidSoFar + told, found: found + came });
          }
        }
        if (advice.decided) return;
        if (!isGood(advice.lossOf(advice.ranked[advice.ranked.length - 1]))) {
          result.weighty++;
          result.explained += Number(!NO_REASON.includes(advice.reason(played).code));
        }
        const rule = coach.ruleOfThumb(advice.choice, advice.view);
        if (!rule) return;
        result.examples.set(`thumb.${rule.code}`, rule.params as Said);
        const { applied = 0, right = 0 } = result.rules.get(rule.code) ?? {};
        const isRight = rule.steps.every((allowed) => isGood(advice.lossOf(advice.weigh(allowed))));
        result.rules.set(rule.code, { applied: applied + 1, right: right + Number(isRight) });
      },
    });
  }
  return result;
}

export function benchReasons(): void {
  forCoachedTables((table) => {
    const { phrases, untrue, weighty, explained, rules, forecasts } = sweep(table, gamesOr(300));
    report(`false, of ${phrases} facts and reasons`, untrue.length, '(must be 0)');
    for (const example of untrue.slice(0, 3)) console.log(`    ${JSON.stringify(example)}`);
    report(
      `with a reason, of ${weighty} choices with a point at stake`,
      (100 * explained) / weighty,
      '% (at least 85)',
    );
    for (const [code, { applied, right }] of rules)
      report(`the rule ${code} is right, of ${applied} positions`, (100 * right) / applied, '% (at least 85)');
    for (const [name, { count, said, found }] of forecasts)
      compare(`${name}, in ${count} reasons`, said / count, found / count, 'said', '0.8 to 1.2');
  });
}
