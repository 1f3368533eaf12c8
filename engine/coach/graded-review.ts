import type { Chances, Evaluator } from '../core/evaluator.ts';
import type { TableGame } from '../core/game.ts';
import { isChoice, isOver } from '../core/prompt.ts';
import { isQuit, isRoll } from '../core/step.ts';
import { applySteps } from '../core/turns.ts';
import { chancesBeforeDraw, chancesByFace, chancesToWin, meanChances, sum } from './chances.ts';
import { adviceAt, gradeChoice, gradeGivingUp, type GradedChoice } from './graded-choice.ts';
import type { Grade } from './grades.ts';
import { byLoss, lessonOf, type Lesson } from './lesson.ts';
import { evidenceIn, performanceOf, rounded, type Performance } from './rating.ts';
import { verdictOf, type Account, type Verdict } from './verdict.ts';

const COSTLIEST = 3;

/** Its own account is what happened to a player's chance in their own turns. */
interface PlayerReview extends Account {
  /** The same over everyone's turns. The three add up to the whole swing of the player's chance. */
  net: Account;
  /** The share that they kept of all that was at stake in their choices. Null if nothing was. */
  accuracy: number | null;
  grades: Record<Grade, number>;
  costliest: GradedChoice[];
  lesson: Lesson | null;
  /** The strength of their play, by hand or by standing order. Null at a larger table, or if nothing was at stake. */
  rating: number | null;
  performance: Performance | null;
}

/** Which of a game's choices were not made by hand in that game. A record on its own has none. */
export interface Authorship {
  /** How many of the first steps were copied from another game. The review begins after them. */
  copiedSteps: number;
  /** For each seat, steps that are graded but give no accuracy, lesson or drill: those of standing orders, say. */
  notByHand: number[][];
  /** For each seat that the coach helped, the step at which that began. Only the choices before it are rated. */
  helpedFrom?: (number | null)[];
}

export interface GradedReview {
  kind: 'board';
  /** These two, and each `chance` below, are the first seat's. */
  start: number;
  end: number;
  /** Once a turn, and at the end. */
  chances: { step: number; turn: number; round: number; chance: number; seats: Chances }[];
  players: PlayerReview[];
  choices: GradedChoice[];
  /** Null until someone has won. */
  verdict: Verdict | null;
}

export function choicesByHand(choices: GradedChoice[], seat: number, { notByHand }: Authorship): GradedChoice[] {
  const others = new Set(notByHand[seat]);
  return choices.filter((choice) => choice.seat === seat && !others.has(choice.step));
}

function sumUp(choices: GradedChoice[]): Omit<PlayerReview, keyof Account | 'net' | 'rating' | 'performance'> {
  const grades = { best: 0, good: 0, inaccuracy: 0, mistake: 0, blunder: 0 };
  for (const { grade } of choices) grades[grade]++;
  const slips = choices.filter(({ slip }) => slip).sort(byLoss);
  const atStake = sum(choices.map(({ stake }) => stake));
  return {
    accuracy: atStake > 0 ? 1 - sum(choices.map(({ loss }) => loss)) / atStake : null,
    grades,
    costliest: slips.slice(0, COSTLIEST),
    lesson: lessonOf(choices),
  };
}

/** Follows every seat's chance through a game that has just started, and books each change to one cause. */
export function reviewChoices(
  evaluator: Evaluator,
  game: TableGame,
  steps: string[],
  authorship: Authorship = { copiedSteps: 0, notByHand: [] },
): GradedReview {
  const { copiedSteps } = authorship;
  const nothing = (): Account => ({ luck: 0, skill: 0, drift: 0 });
  const accounts = game.scores().map(() => ({ ...nothing(), net: nothing() }));
  const choices: GradedChoice[] = [];
  const chances: GradedReview['chances'] = [];
  applySteps(game, steps.slice(0, copiedSteps));
  let current = chancesBeforeDraw(evaluator, game);

  function book(cause: keyof Account, actor: number, next: Chances): void {
    accounts[actor][cause] += next[actor] - current[actor];
    accounts.forEach(({ net }, seat) => (net[cause] += next[seat] - current[seat]));
    current = next;
  }

  function bookDraw(): void {
    book('drift', game.mover, chancesBeforeDraw(evaluator, game));
    book('luck', game.mover, chancesToWin(evaluator, game));
  }

  function bookChoice(graded: GradedChoice): void {
    const { seat, best, played, loss } = graded;
    book('drift', seat, best.chances);
    book(loss > 0 ? 'skill' : 'drift', seat, played.chances);
    choices.push(graded);
  }

  function note(turn: number): void {
    chances.push({ step: game.stepCount, turn, round: game.round, chance: current[0], seats: current });
  }

  applySteps(game, steps.slice(copiedSteps), {
    beforeStep(step, { prompt, mover, turn }) {
      if (chances.at(-1)?.turn !== turn) note(turn);
      if (isQuit(step)) {
        bookChoice(gradeGivingUp(evaluator, game, step));
      } else if (isChoice(prompt)) {
        if (evaluator.otherDraws) bookDraw();
        bookChoice(gradeChoice(adviceAt(evaluator, game, prompt, step), game, step));
      } else if (isRoll(step)) {
        const byFace = chancesByFace(evaluator, game);
        book('drift', mover, meanChances(byFace));
        book('luck', mover, byFace[step.face - 1]);
      }
    },
  });
  bookDraw();
  note(game.turn + 1);

  const { prompt } = game;
  const players = accounts.map((account, seat) => {
    const helpedFrom = authorship.helpedFrom?.[seat] ?? Infinity;
    const evidence = evidenceIn(choices.filter((choice) => choice.seat === seat && choice.step < helpedFrom));
    const performance = accounts.length === 2 ? performanceOf(evidence, evaluator.ratingScale) : null;
    const rating = performance && rounded(performance.strength);
    return { ...account, ...sumUp(choicesByHand(choices, seat, authorship)), rating, performance };
  });
  const verdict = isOver(prompt) && prompt.winner !== null ? verdictOf(prompt.winner, players, choices, chances) : null;
  return { kind: 'board', start: chances[0].chance, end: current[0], chances, players, choices, verdict };
}
