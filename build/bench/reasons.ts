// This benchmark checks what the coach says against the real game, using checkers that share no code with the coach.
import type { Advice, WeighedStep } from '../../engine/coach/advice.ts';
import { adviceAt } from '../../engine/coach/graded-choice.ts';
import { isGood, isSlight } from '../../engine/coach/grades.ts';
import type { Phrase, Reason } from '../../engine/core/evaluator.ts';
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

/** A Comparison is a reason, with the two steps that it compares and every step graded an inaccuracy or worse. */
export interface Comparison {
  reason: Reason;
  better: Step;
  worse: Step;
  faulted: Step[];
}

/** These are the figures that a reason forecasts, each beside what really came of it. */
export type Forecasts = Record<string, [said: number, found: number]>;

/** For each code of one game's messages, a Checker gives a function that says if the whole message is true. */
export interface Checker {
  facts(game: TableGame, step: Step): Partial<Record<string, (said: Said) => boolean>>;
  reasons(game: TableGame, better: Step, worse: Step): Partial<Record<string, (said: Said) => boolean>>;
  /** Says whether the reason argues still more for a faulted step. Only a choice of three or more options needs this. */
  overargues?(game: TableGame, comparison: Comparison): boolean;
  /** Sets a reason's forecasts beside the `rest` of a game between experts. */
  forecasts?(game: TableGame, code: string, said: Said, rest: string[]): Forecasts;
  /** Sets a reason's forecasts beside rollouts. The result is undefined for a reason that forecasts nothing. */
  rollOut?(game: TableGame, comparison: Comparison): { forecasts: Forecasts; overargues: boolean } | undefined;
}

interface Sweep {
  /** `pairs` names each pair of bots that sat in the first two seats of a game. */
  pairs: Set<string>;
  /** `phrases` counts every fact and reason that the coach gave, and `untrue` lists the false ones. */
  phrases: number;
  untrue: object[];
  /** This lists the reasons that argue still more for a faulted option. */
  overargued: object[];
  /** These count the Mistakes and Blunders among the moves played and among all options, and those with no reason. */
  mistakes: Record<'played' | 'offered', { count: number; unexplained: number }>;
  /** `weighty` counts choices with a percentage point or more at stake, and `explained` those that got a reason. */
  weighty: number;
  explained: number;
  // For each rule of thumb, this counts where it applied, where it named the advice, where its step was Good or better,
  // and where it was worse and the coach could not say why.
  rules: Map<string, { applied: number; held: number; right: number; unexplained: number }>;
  forecasts: Map<string, { count: number; said: number; found: number }>;
  /** This counts the forecasts that were rolled out, and those where the rollouts clearly favour a faulted option. */
  rolledOut: { count: number; overargued: number };
  /** For each message, `examples` keeps the parameters that it was last given. */
  examples: Map<string, Said>;
}

const NO_REASON = ['closeCall', 'equallyGood', 'manyThings', 'onlyChoice', 'won', 'lost'];
const hasReason = (advice: Advice, option: WeighedStep): boolean => !NO_REASON.includes(advice.reason(option).code);

function addForecasts(result: Sweep, forecasts: Forecasts = {}): void {
  for (const [name, [told, came]] of Object.entries(forecasts)) {
    const { count = 0, said = 0, found = 0 } = result.forecasts.get(name) ?? {};
    result.forecasts.set(name, { count: count + 1, said: said + told, found: found + came });
  }
}

function countReasons(result: Sweep, advice: Advice, played: WeighedStep): void {
  for (const option of advice.shortlist(played).filter((each) => !isSlight(advice.lossOf(each))))
    for (const tally of [result.mistakes.offered, ...(option === played ? [result.mistakes.played] : [])]) {
      tally.count++;
      tally.unexplained += Number(!hasReason(advice, option));
    }
  if (advice.decided || isGood(advice.lossOf(advice.ranked[advice.ranked.length - 1]))) return;
  result.weighty++;
  result.explained += Number(hasReason(advice, played));
}

function countRule(result: Sweep, advice: Advice): void {
  const { rule } = advice;
  if (!rule || advice.decided) return;
  result.examples.set(`thumb.${rule.code}`, rule.params as Said);
  const tally = result.rules.get(rule.code) ?? { applied: 0, held: 0, right: 0, unexplained: 0 };
  const byRule = advice.weigh(rule.step);
  tally.applied++;
  tally.held += Number(advice.isByRule(advice.best.step));
  if (isGood(advice.lossOf(byRule))) tally.right++;
  else tally.unexplained += Number(!hasReason(advice, byRule));
  result.rules.set(rule.code, tally);
}

// Plays games between bots, and checks the reason against every option of each choice. Every pair of bots meets in
// turn, starting with each bot against itself, so a short sweep needs a `stride` above 1 to reach two different bots.
export function sweep({ game: id, houseRules, seats = 2, checker }: Table, games: number, stride = 1): Sweep {
  const result: Sweep = {
    pairs: new Set(),
    phrases: 0,
    untrue: [],
    overargued: [],
    mistakes: { played: { count: 0, unexplained: 0 }, offered: { count: 0, unexplained: 0 } },
    weighty: 0,
    explained: 0,
    rules: new Map(),
    forecasts: new Map(),
    rolledOut: { count: 0, overargued: 0 },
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
    // Rollouts are slow, so a game gets one set, for its first forecast after a step that differs from game to game.
    let rollOutFrom = ((index * 0.618) % 1) * 0.8 * record.steps.length;
    replay(record, {
      beforeStep(step, game) {
        if (!coach || !isChoice(game.prompt)) return;
        const advice = adviceAt(coach, game, game.prompt, step);
        const [played, better] = [advice.weigh(step), advice.best.step];
        const place = { seed: record.seed, step: game.stepCount };
        const check = (ways: ReturnType<Checker['facts']>[], group: string, phrase: Phrase<string>): void => {
          result.phrases++;
          result.examples.set(`${group}.${phrase.code}`, phrase.params as Said);
          if (!ways.some((checks) => checks[phrase.code]?.(phrase.params as Said)))
            result.untrue.push({ ...place, ...phrase });
        };
        const faulted = advice.ranked.filter((option) => !isGood(advice.lossOf(option))).map((option) => option.step);
        for (const option of advice.shortlist(played)) {
          const checks = checker.facts(game, option.step);
          for (const fact of coach.facts(advice.choice, advice.view, option.step)) check([checks], 'fact', fact);
          if (!advice.isSlip(option) || !hasReason(advice, option)) continue;

          const reason = advice.reason(option);
          const comparison = { reason, better, worse: option.step, faulted };
          // The first sentence must be about this option. A later one may rule out another that is faulted.
          const checksOf = (worse: Step): ReturnType<Checker['reasons']> => checker.reasons(game, better, worse);
          check([checksOf(option.step)], 'why', reason);
          for (const sentence of reason.also ?? []) check([option.step, ...faulted].map(checksOf), 'why', sentence);
          if (advice.ranked.length > 2 && (checker.overargues?.(game, comparison) ?? true))
            result.overargued.push({ ...place, ...reason });
          if (names.every((name) => name === 'expert'))
            addForecasts(
              result,
              checker.forecasts?.(game, reason.code, reason.params as Said, record.steps.slice(game.stepCount)),
            );

          const rolled = game.stepCount >= rollOutFrom && checker.rollOut?.(game, comparison);
          if (!rolled) continue;
          rollOutFrom = Infinity;
          addForecasts(result, rolled.forecasts);
          result.rolledOut.count++;
          result.rolledOut.overargued += Number(rolled.overargues);
        }
        countReasons(result, advice, played);
        countRule(result, advice);
      },
    });
  }
  return result;
}

export function benchReasons(): void {
  forCoachedTables((table) => {
    const found = sweep(table, gamesOr(300));
    const { phrases, untrue, overargued, mistakes, weighty, explained, rules, forecasts, rolledOut } = found;
    report(`false, of ${phrases} facts and reasons`, untrue.length, '(must be 0)');
    report('arguing still more for a faulted option', overargued.length, '(must be 0)');
    for (const example of [...untrue.slice(0, 3), ...overargued.slice(0, 3)])
      console.log(`    ${JSON.stringify(example)}`);
    for (const [which, { count, unexplained }] of Object.entries(mistakes))
      report(`no reason, of ${count} Mistakes and Blunders ${which}`, (100 * unexplained) / count, '% (at most 5)');
    report(`with a reason, of ${weighty} choices with 1% at stake`, (100 * explained) / weighty, '% (at least 85)');
    for (const [code, { applied, held, right, unexplained }] of rules)
      report(
        `the rule ${code} is Good, of ${applied} positions`,
        (100 * right) / applied,
        `% (at least 85); the advice in ${held}; worse with no reason in ${unexplained}`,
      );
    for (const [name, { count, said, found }] of forecasts)
      compare(`${name}, in ${count} reasons`, said / count, found / count, 'said', '0.8 to 1.2');
    if (rolledOut.count > 0)
      report(
        `rollouts clearly favour a faulted option, of ${rolledOut.count}`,
        rolledOut.overargued,
        '(at most 1 in 20)',
      );
  });
}
