import type { Chances, Evaluator, Fact, Reason, RuleOfThumb } from '../core/evaluator.ts';
import type { TableGame } from '../core/game.ts';
import type { Choice } from '../core/prompt.ts';
import type { Quit, Step } from '../core/step.ts';
import { isSameStep, phrase, type Advice, type WeighedStep } from './advice.ts';
import { adviceAt, gradeChoice, gradeGivingUp, type GradedChoice } from './graded-choice.ts';
import { gradeOf, isGood, type Grade } from './grades.ts';
import { outlookOf, type Outlook } from './outlook.ts';

interface Option {
  step: Step;
  /** An option that counts as equal to the advice gets the advice's chance, so the screen does not rank them. */
  chance: number;
  grade: Grade | 'equal';
  facts: Fact[];
  isPlayed: boolean;
  /** This is the option that the main reason sets against the advice. */
  isRival: boolean;
  /** In a hint, a faulted option has the reason that a review would give against it, unless the main reason is that. */
  reason?: Reason;
}

/** A Curve plots the chance to win against an amount that the player chooses, such as a stake. */
export interface Curve {
  points: { amount: number; chance: number }[];
  /** These are the ranges of amounts that are graded Good or better. */
  good: [from: number, to: number][];
  advised: number;
  played?: number;
}

export interface ShownRule extends RuleOfThumb {
  // This is present if the rule's step is not the advice. `isSlight` says that the step is Good all the same, and the
  // reason says why the advice is better here.
  exception?: { isSlight: boolean; reason: Reason };
}

export interface Options {
  seat: number;
  /** The advised option comes first. */
  options: Option[];
  reason: Reason;
  rule?: ShownRule;
  curve?: Curve;
  /** These are every seat's chances after the advised option. */
  chances: Chances;
  outlook?: Outlook;
  /** `graded` is the grading of the step that was played, and is absent in a hint. */
  graded?: GradedChoice;
}

function curveOf(advice: Advice, played?: WeighedStep): Curve | undefined {
  const scale = advice.evaluator.scale?.(advice.choice);
  if (!scale) return undefined;
  const points = [...new Set([...advice.ranked, played ?? advice.best])]
    .map(({ step, chance }) => ({ amount: scale.amountOf(step), chance }))
    .sort((a, b) => a.amount - b.amount);
  const good: Curve['good'] = [];
  points.forEach(({ amount, chance }, index) => {
    if (!isGood(advice.best.chance - chance)) return;
    const last = good.at(-1);
    if (last && last[1] === points[index - 1].amount) last[1] = amount;
    else good.push([amount, amount]);
  });
  return { points, good, advised: scale.amountOf(advice.best.step), played: played && scale.amountOf(played.step) };
}

function ruleAt(advice: Advice): ShownRule | undefined {
  const { rule } = advice;
  if (!rule || advice.isByRule(advice.best.step)) return rule;
  const byRule = advice.weigh(rule.step);
  return { ...rule, exception: { isSlight: isGood(advice.lossOf(byRule)), reason: advice.reason(byRule) } };
}

/** Lists the options of a choice, with the played `step` graded. Without a step, the result is a hint. */
export function optionsAt(evaluator: Evaluator, game: TableGame, choice: Choice, step?: Step): Options {
  const advice = adviceAt(evaluator, game, choice, step);
  const graded = step && gradeChoice(advice, game, step);
  const played = graded?.played;
  const rival = advice.rivalOf(played);
  const options = advice.shortlist(played).map((option): Option => {
    const isEqual =
      option !== advice.best && !advice.isSlip(option) && Boolean(advice.decided || evaluator.goodIsEqual);
    const isRival = rival !== undefined && isSameStep(option.step, rival.step);
    // The main reason is against the rival, except in a decided game, where it says only that the game is decided.
    const isArguedAgainst = isRival && !advice.decided;
    return {
      step: option.step,
      chance: (isEqual || option.chance > advice.best.chance ? advice.best : option).chance,
      grade: isEqual ? 'equal' : gradeOf(advice.lossOf(option)),
      facts: evaluator.facts(choice, advice.view, option.step),
      isPlayed: option === played,
      isRival,
      reason: !played && !isArguedAgainst && !isGood(advice.lossOf(option)) ? advice.reason(option) : undefined,
    };
  });
  const reason = advice.reason(played);
  return {
    seat: choice.seat,
    options,
    reason,
    rule: ruleAt(advice),
    curve: curveOf(advice, played),
    chances: advice.best.chances,
    outlook: outlookOf(advice, reason, played),
    graded,
  };
}

export function optionsOfGivingUp(evaluator: Evaluator, game: TableGame, step: Quit): Options {
  const graded = gradeGivingUp(evaluator, game, step);
  const { best, played, grade, loss } = graded;
  const reason = isGood(loss) ? phrase('lost') : phrase('stillAlive', { chance: Math.round(100 * loss) });
  const options: Option[] = [
    { step: best.step, chance: best.chance, grade: 'best', facts: [], isPlayed: false, isRival: false },
    { step: played.step, chance: 0, grade, facts: [], isPlayed: true, isRival: true },
  ];
  return { seat: step.seat, options, reason, chances: best.chances, graded };
}
