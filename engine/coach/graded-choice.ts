import type { Evaluator, Reason, Slip } from '../core/evaluator.ts';
import type { TableGame } from '../core/game.ts';
import type { Choice } from '../core/prompt.ts';
import type { Quit, Step } from '../core/step.ts';
import { advise, compare, isSameStep, justify, rankSteps, reason, type WeighedStep } from './advice.ts';
import { gradeOf, isCloseCall, type Grade } from './grades.ts';

export interface GradedChoice {
  /** The number of steps before it. */
  step: number;
  turn: number;
  round: number;
  seat: number;
  /** What was asked, or `quit` for giving up. */
  question: string;
  /** The question in full. Giving up answers none. */
  prompt?: Choice;
  played: WeighedStep;
  best: WeighedStep;
  loss: number;
  /** What the worst option would have lost. */
  stake: number;
  grade: Grade;
  /** Whether it is what the hint says. Such a choice is never held against the player. */
  advised: boolean;
  reason: Reason;
  /** Only if it can be held against the player: not advised, and not a close call. */
  slip?: Slip;
}

/** What someone who gives up could have done instead. */
export const KEEP_PLAYING: Step = { kind: 'keepPlaying' };

const placeOf = ({ stepCount, turn, round }: TableGame): Pick<GradedChoice, 'step' | 'turn' | 'round'> => ({
  step: stepCount,
  turn,
  round,
});

export function gradeChoice(evaluator: Evaluator, game: TableGame, choice: Choice, step: Step): GradedChoice {
  const view = game.view(choice.seat);
  const candidates = evaluator.candidates(choice, view, step);
  const isCandidate = candidates.some((other) => isSameStep(other, step));
  const ranked = rankSteps(evaluator, choice, view, isCandidate ? candidates : [...candidates, step]);
  const played = ranked.find((option) => isSameStep(option.step, step)) ?? ranked[0];
  const loss = ranked[0].chance - played.chance;
  const best = loss === 0 ? played : ranked[0];
  const advised = advise(evaluator, choice, view, ranked) === played;
  return {
    ...placeOf(game),
    seat: choice.seat,
    question: choice.question,
    prompt: choice,
    played,
    best,
    loss,
    stake: best.chance - ranked[ranked.length - 1].chance,
    grade: gradeOf(loss),
    advised,
    reason:
      advised || loss === 0
        ? justify(evaluator, choice, view, ranked, played)
        : compare(evaluator, choice, view, best, played),
    slip: advised || isCloseCall(loss) ? undefined : evaluator.classify(choice, view, best.step, step),
  };
}

/** All of the seat's chance was at stake, and all of it is lost. */
export function gradeGivingUp(game: TableGame, step: Quit, chance: number): GradedChoice {
  return {
    ...placeOf(game),
    seat: step.seat,
    question: 'quit',
    played: { step, chance: 0 },
    best: { step: KEEP_PLAYING, chance },
    loss: chance,
    stake: chance,
    grade: gradeOf(chance),
    advised: false,
    reason: isCloseCall(chance)
      ? reason('hopeless')
      : reason('stillAlive', {}, { chance: Math.round(1000 * chance) / 10 }),
    slip: isCloseCall(chance) ? undefined : { habit: 'givesUp', outline: [] },
  };
}
