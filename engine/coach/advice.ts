// Hints, reviews, drills and the warning before a blunder all get their advice from this file, so they always agree.
import type { Chances, Evaluator, Phrase, Reason, RuleOfThumb } from '../core/evaluator.ts';
import type { GameTypes } from '../core/game.ts';
import type { KeyPart, MessageKey, OptionalIfEmpty, ParamsArgument, ParamsOf } from '../core/messages.ts';
import type { Choice } from '../core/prompt.ts';
import type { Params } from '../core/refusal.ts';
import type { Step } from '../core/step.ts';
import type { View } from '../core/view.ts';
import { isCloseCall, isGood } from './grades.ts';

/** A game counts as decided when the chance to win is within this distance of 0 or 1. */
const DECIDED = 0.005;

type PhraseCode = KeyPart<'why.' | 'fact.' | 'thumb.'>;

/** The parameters that a phrase's message needs. Any others are there for the sweep that checks the coach's words. */
export type PhraseParams<Of extends PhraseCode> = ParamsArgument<
  Extract<`${'why' | 'fact' | 'thumb'}.${Of}`, MessageKey>,
  Params
>;

/** Makes phrases that are all given some parameters, such as the two moves that are compared. */
export type PhraseWith<Given extends string> = <Of extends Reason['code']>(
  code: Of,
  ...params: OptionalIfEmpty<Omit<ParamsOf<`why.${Of}`>, Given>, Params>
) => Reason;

export const phraseWith =
  <Given extends string>(given: Record<Given, string | number>): PhraseWith<Given> =>
  (code, ...[params]) => ({ code, params: { ...given, ...params } });

export function phrase<Of extends PhraseCode>(code: Of, ...[params]: PhraseParams<Of>): Phrase<Of> {
  return { code, params: params ?? {} };
}

export const sentencesOf = (reason: Reason): Reason[] => [reason, ...(reason.also ?? [])];

// An Argument has a reason, a rough weight of how much it favours the advice, in a unit that each game chooses, and a
// measure of how much any option has of the thing that the reason praises.
export type Argument<Option> = [reason: Reason, weight: number, merit: (option: Option) => number];

/** Returns the weightiest argument for the better option, leaving out any that speaks still more for a faulted one. */
export function strongest<Option>(
  all: (Argument<Option> | false)[],
  better: Option,
  faulted: Option[],
): Argument<Option> | undefined {
  return all
    .filter((argument): argument is Argument<Option> => argument && argument[1] > 0)
    .sort(([, a], [, b]) => b - a)
    .find(([, , merit]) => faulted.every((option) => merit(option) <= merit(better)));
}

// The plain reason against one option may speak still more for a third. It can be given all the same, if it is followed
// by the reason against that third. `others` has the faulted options apart from `worse`.
export function rulingOutAThird<Option>(
  worse: Option,
  others: Option[],
  against: (option: Option, faulted: Option[]) => Reason | undefined,
): Reason[] {
  for (const third of others) {
    const rest = others.filter((option) => option !== third);
    const first = against(worse, rest);
    const second = first && against(third, rest);
    if (first && second) return [first, second];
  }
  return [];
}

export const joined = (sentences: Reason[]): Reason | undefined =>
  sentences.length > 1 ? { ...sentences[0], also: sentences.slice(1) } : sentences.at(0);

export const isSameStep = (first: Step, second: Step): boolean => JSON.stringify(first) === JSON.stringify(second);

export interface WeighedStep<Own = Step> {
  step: Own;
  /** `chance` is the chance to win of the seat that chooses, and `chances` has every seat's. */
  chance: number;
  chances: Chances;
}

/** Sorts the steps by chance to win, the highest first. Steps with equal chances keep their order. */
export function rankSteps<T extends GameTypes>(
  evaluator: Evaluator<T>,
  choice: T['choice'],
  view: T['view'],
  steps = evaluator.candidates(choice, view),
): WeighedStep<T['step']>[] {
  return evaluator
    .weigh(choice, view, steps)
    .map((chances, index) => ({ step: steps[index], chance: chances[choice.seat], chances }))
    .sort((a, b) => b.chance - a.chance);
}

/** An Advice weighs all the options of one choice. The best option does not depend on which one the player took. */
export class Advice {
  readonly evaluator: Evaluator;
  readonly choice: Choice;
  readonly view: View;
  readonly ranked: WeighedStep[];
  readonly best: WeighedStep;
  readonly decided?: 'won' | 'lost';

  constructor(evaluator: Evaluator, choice: Choice, view: View, candidates = evaluator.candidates(choice, view)) {
    [this.evaluator, this.choice, this.view] = [evaluator, choice, view];
    const ranked = (this.ranked = rankSteps(evaluator, choice, view, candidates));
    const free = ranked.find(({ step }) => evaluator.isFree?.(step));
    if (ranked[0].chance < DECIDED) this.decided = 'lost';
    else if ((free ?? ranked[ranked.length - 1]).chance > 1 - DECIDED) this.decided = 'won';
    const preferred = ranked.find(
      ({ step, chance }) => evaluator.isPreferred?.(step) && chance > 0 && isGood(ranked[0].chance - chance),
    );
    // Once the game is decided, the advice is the step that costs nothing, or else the most tempting one.
    this.best = this.decided ? (free ?? this.#mostTempting(ranked)[0]) : (preferred ?? ranked[0]);
  }

  weigh(step: Step): WeighedStep {
    const known = this.ranked.find((option) => isSameStep(option.step, step));
    return known ?? rankSteps(this.evaluator, this.choice, this.view, [step])[0];
  }

  lossOf({ chance }: WeighedStep): number {
    return Math.max(0, this.best.chance - chance);
  }

  /** An option is a slip if it loses enough chance for the player to be faulted for it. */
  isSlip(option: WeighedStep): boolean {
    const isEqual = this.decided || this.evaluator.goodIsEqual ? isGood : isCloseCall;
    return !isEqual(this.lossOf(option));
  }

  /** Returns the options to show: the advised one first, and then the others from the highest chance down. */
  shortlist(played?: WeighedStep): WeighedStep[] {
    const usual = this.evaluator.scale?.(this.choice)?.usual.map((step) => this.weigh(step)) ?? this.ranked;
    const others = [...(played ? [played] : []), ...usual].filter(
      ({ step }, index, all) => ![this.best, ...all.slice(0, index)].some((other) => this.#isAlike(other.step, step)),
    );
    return [this.best, ...others.sort((a, b) => b.chance - a.chance)];
  }

  // Picks the option that the explanation compares the advice with. That is the played option, unless it is as good as
  // the advice. Otherwise it is the most tempting slip or, if there is no slip, the most likely to win of the rest.
  rivalOf(played?: WeighedStep): WeighedStep | undefined {
    const isAsGood = played === this.best || (played && this.evaluator.goodIsEqual && !this.isSlip(played));
    if (played && !isAsGood) return played;
    const others = this.shortlist().slice(1);
    return this.#mostTempting(others).find((option) => this.isSlip(option)) ?? others.at(0);
  }

  reason(played?: WeighedStep, anyWillDo = false): Reason {
    const { evaluator, choice, view, best, decided } = this;
    if (decided && !(played && this.isSlip(played))) return phrase(decided);
    const rival = this.rivalOf(played);
    if (!rival) return phrase('onlyChoice');
    if (!this.isSlip(rival)) return phrase(evaluator.goodIsEqual ? 'equallyGood' : 'closeCall');
    const faulted = this.ranked.filter((option) => !isGood(this.lossOf(option))).map(({ step }) => step);
    return evaluator.explain(choice, view, best.step, rival.step, faulted, anyWillDo) ?? phrase('manyThings');
  }

  canExplain(option: WeighedStep): boolean {
    return this.reason(option, true).code !== 'manyThings';
  }

  get rule(): RuleOfThumb | undefined {
    return this.evaluator.ruleOfThumb(this.choice, this.view);
  }

  isByRule(step: Step): boolean {
    const { rule } = this;
    return rule !== undefined && this.#isAlike(rule.step, step);
  }

  #isAlike(first: Step, second: Step): boolean {
    const scale = this.evaluator.scale?.(this.choice);
    return scale ? scale.amountOf(first) === scale.amountOf(second) : isSameStep(first, second);
  }

  #mostTempting(options: WeighedStep[]): WeighedStep[] {
    const appeal = ({ step }: WeighedStep): number => this.evaluator.appeal?.(this.view, step) ?? 0;
    return options.toSorted((a, b) => appeal(b) - appeal(a));
  }
}
