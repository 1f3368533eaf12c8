import type { Evaluator, Slip } from '../core/evaluator.ts';
import type { TableGame } from '../core/game.ts';
import type { Choice } from '../core/prompt.ts';
import type { Quit, Step } from '../core/step.ts';
import { Advice, type WeighedStep } from './advice.ts';
import { chancesToWin } from './chances.ts';
import { gradeOf, isGood, type Grade } from './grades.ts';

/** A GradedChoice has no reason, since some take long to work out. `optionsAt` gives it where it is shown. */
export interface GradedChoice {
  /** `step` is the number of steps that the game had before this choice. */
  step: number;
  turn: number;
  round: number;
  seat: number;
  /** `question` names what the player was asked, or is `quit` if they gave up. */
  question: string;
  /** The prompt is absent if the player gave up, since giving up answers no question. */
  prompt?: Choice;
  played: WeighedStep;
  /** `best` is the advised option, from which the loss is measured. */
  best: WeighedStep;
  loss: number;
  /** `worstLoss` is the chance to win that the worst option would have lost. */
  worstLoss: number;
  /** The stake is `worstLoss`, except that an obvious, right answer stakes only its own loss, which is about 0. */
  stake: number;
  grade: Grade;
  advised: boolean;
  /** `slip` is present only if the player can be faulted for the choice. */
  slip?: Slip;
  /** This says that the played step was the one that a rule of thumb gives. */
  followsRule: boolean;
  /** A review sets this where the position and the slip are fit to be asked again as a drill. */
  makesDrill?: boolean;
}

/** This made-up step stands for playing on, which is the advice to a player who gave up. */
export const KEEP_PLAYING: Step = { kind: 'keepPlaying' };

const placeOf = ({ stepCount, turn, round }: TableGame): Pick<GradedChoice, 'step' | 'turn' | 'round'> => ({
  step: stepCount,
  turn,
  round,
});

export function adviceAt(evaluator: Evaluator, game: TableGame, choice: Choice, played?: Step): Advice {
  const view = game.view(choice.seat);
  return new Advice(evaluator, choice, view, evaluator.candidates(choice, view, played));
}

export function gradeChoice(advice: Advice, game: TableGame, step: Step): GradedChoice {
  const { evaluator, choice, view, best, ranked } = advice;
  const played = advice.weigh(step);
  const loss = advice.lossOf(played);
  const isSlip = advice.isSlip(played);
  const worstLoss = Math.max(loss, advice.lossOf(ranked[ranked.length - 1]));
  const isRoutine = !isSlip && evaluator.isObvious?.(choice, view, step);
  return {
    ...placeOf(game),
    seat: choice.seat,
    question: choice.question,
    prompt: choice,
    played,
    best,
    loss,
    worstLoss,
    stake: isRoutine ? loss : worstLoss,
    grade: gradeOf(loss),
    advised: played === best,
    slip: isSlip ? evaluator.classify(choice, view, best.step, step) : undefined,
    followsRule: advice.isByRule(step),
  };
}

/** Grades giving up as a choice that stakes and loses the seat's whole chance to win. */
export function gradeGivingUp(evaluator: Evaluator, game: TableGame, step: Quit): GradedChoice {
  const left = game.clone();
  left.apply(step);
  const [before, after] = [game, left].map((table) => chancesToWin(evaluator, table));
  const chance = before[step.seat];
  return {
    ...placeOf(game),
    seat: step.seat,
    question: 'quit',
    played: { step, chance: 0, chances: after },
    best: { step: KEEP_PLAYING, chance, chances: before },
    loss: chance,
    worstLoss: chance,
    stake: chance,
    grade: gradeOf(chance),
    advised: false,
    slip: isGood(chance) ? undefined : { habit: 'givesUp', outline: [] },
    followsRule: false,
  };
}
