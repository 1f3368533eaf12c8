import type { TableGame } from '../core/game.ts';
import { isChoice, type Choice } from '../core/prompt.ts';
import { replay, type GameRecord } from '../core/record.ts';
import { isQuit, type Step } from '../core/step.ts';
import { rankSteps, type Evaluator, type Reason, type WeighedStep } from './evaluator.ts';
import { chanceToWin } from './hint.ts';

/** The least chance given away that earns each grade, the worst first. */
const GRADES = { blunder: 0.06, mistake: 0.025, inaccuracy: 0.01, good: 0.001, best: 0 } as const;
export type Grade = keyof typeof GRADES;

const COSTLIEST = 3;

export interface GradedChoice {
  /** The number of steps before it. */
  step: number;
  turn: number;
  seat: number;
  played: WeighedStep;
  best: WeighedStep;
  loss: number;
  grade: Grade;
  reason: Reason;
}

/** Each figure is a change in this player's own chance to win. */
export interface PlayerReview {
  luck: number;
  /** What their choices gave away, giving up included, so never above 0. */
  skill: number;
  /** The share of their chance that survived their choices. Null if they made none. */
  accuracy: number | null;
  grades: Record<Grade, number>;
  costliest: GradedChoice[];
}

/** For the first seat, `end − start` is its luck and skill less the other's. */
export interface GradedReview {
  kind: 'board';
  start: number;
  end: number;
  /** The first seat's chance, once a turn. */
  chances: { turn: number; chance: number }[];
  players: PlayerReview[];
  choices: GradedChoice[];
}

function gradeChoice(evaluator: Evaluator, choice: Choice, step: Step, game: TableGame): GradedChoice {
  const view = game.view(choice.seat);
  const others = evaluator.candidates(choice, view, step);
  // The step played goes first, so that it is the best whenever nothing beats it.
  const options = rankSteps(evaluator, choice, view, [step, ...others]);
  const [best] = options;
  const played = options.find((option) => option.step === step) ?? best;
  const loss = best.chance - played.chance;
  const grade = (Object.keys(GRADES) as Grade[]).find((name) => loss >= GRADES[name]) ?? 'best';
  const reason = evaluator.explain(choice, view, best.step);
  return { step: game.stepCount, turn: game.turn, seat: choice.seat, played, best, loss, grade, reason };
}

function sumUp(choices: GradedChoice[], luck: number, skill: number): PlayerReview {
  const grades = { best: 0, good: 0, inaccuracy: 0, mistake: 0, blunder: 0 };
  for (const { grade } of choices) grades[grade]++;
  return {
    luck,
    skill,
    accuracy: choices.length > 0 ? choices.reduce((kept, { loss }) => kept * (1 - loss), 1) : null,
    grades,
    costliest: choices
      .filter(({ grade }) => grade !== 'best')
      .sort((a, b) => b.loss - a.loss)
      .slice(0, COSTLIEST),
  };
}

/** Follows the first seat's chance through a game. Every change is booked to someone's luck or skill. */
export function reviewChoices(evaluator: Evaluator, record: GameRecord): GradedReview {
  const [luck, skill] = [
    [0, 0],
    [0, 0],
  ];
  const choices: GradedChoice[] = [];
  const chances: GradedReview['chances'] = [];
  let current: number | undefined;
  let lastMover = 0;

  const book = (account: number[], seat: number, chance: number | undefined): void => {
    if (chance === undefined) return;
    account[seat] += (chance - (current ?? chance)) * (seat === 0 ? 1 : -1);
    current = chance;
  };
  const plot = (turn: number): void => {
    if (current !== undefined && chances.at(-1)?.turn !== turn) chances.push({ turn, chance: current });
  };

  const game = replay(record, {
    beforeStep(step, table) {
      const { prompt } = table;
      const graded = isChoice(prompt) && !isQuit(step) ? gradeChoice(evaluator, prompt, step, table) : undefined;
      const forFirstSeat = ({ chance }: WeighedStep): number => (table.mover === 0 ? chance : 1 - chance);
      book(luck, lastMover, graded ? forFirstSeat(graded.best) : chanceToWin(evaluator, table));
      plot(table.turn);
      lastMover = table.mover;
      if (isQuit(step)) book(skill, step.seat, step.seat);
      if (!graded) return;
      choices.push(graded);
      book(skill, graded.seat, forFirstSeat(graded.played));
    },
  });
  book(luck, lastMover, chanceToWin(evaluator, game));
  plot(game.turn + 1);

  const players = [0, 1].map((seat) =>
    sumUp(
      choices.filter((choice) => choice.seat === seat),
      luck[seat],
      skill[seat],
    ),
  );
  return { kind: 'board', start: chances[0].chance, end: current ?? chances[0].chance, chances, players, choices };
}
