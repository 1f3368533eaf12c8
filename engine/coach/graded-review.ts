import type { Chances, Evaluator } from '../core/evaluator.ts';
import type { TableGame } from '../core/game.ts';
import { isChoice, isOver } from '../core/prompt.ts';
import { isQuit, isRoll } from '../core/step.ts';
import { applySteps } from '../core/turns.ts';
import { chancesBeforeDraw, chancesByFace, chancesToWin, meanChances, sum } from './chances.ts';
import { isFairDrill } from './fair-drills.ts';
import { adviceAt, gradeChoice, gradeGivingUp, type GradedChoice } from './graded-choice.ts';
import type { Grade } from './grades.ts';
import { byLoss, lessonOf, type Lesson } from './lesson.ts';
import { evidenceIn, performanceOf, rounded, type Performance } from './rating.ts';
import { verdictOf, type Account, type Verdict } from './verdict.ts';

const COSTLIEST = 3;

/** The inherited luck, skill and drift count the changes to a player's chance during their own turns only. */
interface PlayerReview extends Account {
  /** `net` counts luck, skill and drift over everyone's turns, so the three add up to the whole change in chance. */
  net: Account;
  /** Accuracy is the share of the chance at stake that the player's choices kept, or null if none was at stake. */
  accuracy: number | null;
  grades: Record<Grade, number>;
  costliest: GradedChoice[];
  lesson: Lesson | null;
  /** The rating covers choices by hand or standing order. It is null with over two seats or nothing at stake. */
  rating: number | null;
  performance: Performance | null;
  /** This is present only if a plain rule made the seat's moves from some step on. Those moves have no grades. */
  playedOut?: PlayedOut;
}

interface PlayedOut {
  step: number;
  round: number;
  /** The rule's moves gave away this much of the seat's chance. It is counted in the drift, and not as skill. */
  loss: number;
}

/** Authorship says which choices the players did not make unaided in this game. A bare record has no such choices. */
export interface Authorship {
  /** This many of the first steps were copied from another game, and the review begins after them. */
  copiedSteps: number;
  /** Each seat's steps listed here, such as standing orders', are graded but give no accuracy, lesson or drill. */
  notByHand: number[][];
  /** This holds, for each seat, the step at which the coach began to help it. Only earlier choices are rated. */
  helpedFrom?: (number | null)[];
  /** These seats get no drills. Finding out which slips are fit to be drills is a quarter of a review's work. */
  withoutDrills?: number[];
}

export interface GradedReview {
  kind: 'board';
  /** `start`, `end` and each `chance` below are the first seat's chance to win. */
  start: number;
  end: number;
  /** The chances are noted once in each turn, and once more at the end. */
  chances: { step: number; turn: number; round: number; chance: number; seats: Chances }[];
  players: PlayerReview[];
  choices: GradedChoice[];
  /** The verdict is null until someone has won. */
  verdict: Verdict | null;
}

export function choicesByHand(choices: GradedChoice[], seat: number, { notByHand }: Authorship): GradedChoice[] {
  const others = new Set(notByHand[seat]);
  return choices.filter((choice) => choice.seat === seat && !others.has(choice.step));
}

export function accuracyOf(choices: GradedChoice[]): number | null {
  const atStake = sum(choices.map(({ stake }) => stake));
  return atStake > 0 ? 1 - sum(choices.map(({ loss }) => loss)) / atStake : null;
}

function sumUp(choices: GradedChoice[]): Omit<PlayerReview, keyof Account | 'net' | 'rating' | 'performance'> {
  const grades = { best: 0, good: 0, inaccuracy: 0, mistake: 0, blunder: 0 };
  for (const { grade } of choices) grades[grade]++;
  const slips = choices.filter(({ slip }) => slip).sort(byLoss);
  return {
    accuracy: accuracyOf(choices),
    grades,
    costliest: slips.slice(0, COSTLIEST),
    lesson: lessonOf(choices),
  };
}

function playedOutIn(moves: GradedChoice[]): PlayedOut | undefined {
  if (moves.length === 0) return undefined;
  return { step: moves[0].step, round: moves[0].round, loss: sum(moves.map(({ loss }) => loss)) };
}

/** Applies the steps to a newly started game, and attributes each change in a seat's chance to luck, skill or drift. */
export function reviewChoices(
  evaluator: Evaluator,
  game: TableGame,
  { steps, playedOutFrom }: { steps: string[]; playedOutFrom?: (number | null)[] },
  authorship: Authorship = { copiedSteps: 0, notByHand: [] },
): GradedReview {
  const { copiedSteps } = authorship;
  const nothing = (): Account => ({ luck: 0, skill: 0, drift: 0 });
  const accounts = game.scores().map(() => ({ ...nothing(), net: nothing() }));
  const choices: GradedChoice[] = [];
  const chances: GradedReview['chances'] = [];
  const byRule: GradedChoice[] = [];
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
    const { seat, step, best, played, loss } = graded;
    const isByRule = step >= (playedOutFrom?.[seat] ?? Infinity);
    book('drift', seat, best.chances);
    book(loss > 0 && !isByRule ? 'skill' : 'drift', seat, played.chances);
    (isByRule ? byRule : choices).push(graded);
  }

  function note(turn: number): void {
    chances.push({ step: game.stepCount, turn, round: game.round, chance: current[0], seats: current });
  }

  applySteps(game, steps.slice(copiedSteps), {
    beforeStep(step, { prompt, mover, turn }) {
      if (chances.at(-1)?.turn !== turn) {
        // The last throw's chances came from the search before it, and the graph should show those of this turn's.
        if (evaluator.afterEachThrow) book('drift', mover, chancesToWin(evaluator, game));
        note(turn);
      }
      if (isQuit(step)) {
        bookChoice(gradeGivingUp(evaluator, game, step));
      } else if (isChoice(prompt)) {
        if (evaluator.otherDraws) bookDraw();
        const advice = adviceAt(evaluator, game, prompt, step);
        const graded = gradeChoice(advice, game, step);
        const makesDrill = !authorship.withoutDrills?.includes(prompt.seat) && isFairDrill(advice, graded.played);
        bookChoice({ ...graded, makesDrill });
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
    const playedOut = playedOutIn(byRule.filter((choice) => choice.seat === seat));
    return { ...account, ...sumUp(choicesByHand(choices, seat, authorship)), rating, performance, playedOut };
  });
  const winner = isOver(prompt) ? prompt.winner : null;
  const verdict = winner === null ? null : verdictOf(winner, players, choices, chances, byRule);
  return { kind: 'board', start: chances[0].chance, end: current[0], chances, players, choices, verdict };
}
