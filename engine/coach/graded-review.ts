import type { Evaluator } from '../core/evaluator.ts';
import type { TableGame } from '../core/game.ts';
import { isChoice, isOver } from '../core/prompt.ts';
import { isQuit, isRoll } from '../core/step.ts';
import { applySteps } from '../core/turns.ts';
import { chanceBeforeDraw, chancesByFace, chanceToWin, forFirstSeat, mean } from './chances.ts';
import { gradeChoice, gradeGivingUp, type GradedChoice } from './graded-choice.ts';
import type { Grade } from './grades.ts';
import { byLoss, lessonOf, type Lesson } from './lesson.ts';

const COSTLIEST = 3;

/** The three causes of a change in a player's own chance to win. */
export interface Account {
  /** The chance after each of their throws or draws, less its mean over all that could have come. It averages zero whoever plays. */
  luck: number;
  /** What their choices gave away, giving up included, so never above 0. */
  skill: number;
  /** What the model thought better of on a closer look, during their turns. With hidden hands, also what those held. */
  drift: number;
}

interface PlayerReview extends Account {
  /** The share that they kept of all that was at stake in their choices. Null if nothing was. */
  accuracy: number | null;
  grades: Record<Grade, number>;
  costliest: GradedChoice[];
  lesson: Lesson | null;
}

/** Which did more for the winner: the other's slips less their own, or all the rest. */
interface Verdict {
  winner: number;
  cause: 'luck' | 'skill';
}

/** Which of a game's choices were not made by hand in that game. A record on its own has none. */
export interface Authorship {
  /** How many of the first steps were copied from another game. The review begins after them. */
  copiedSteps: number;
  /** For each seat, steps that are graded but give no accuracy, lesson or drill: those of standing orders, say. */
  notByHand: number[][];
}

/** For the first seat, `end − start` is its luck, skill and drift less the other's. */
export interface GradedReview {
  kind: 'board';
  start: number;
  end: number;
  /** The first seat's chance, once a turn. */
  chances: { turn: number; round: number; chance: number }[];
  players: PlayerReview[];
  choices: GradedChoice[];
  /** Null until someone has won. */
  verdict: Verdict | null;
}

function verdictOf({ prompt }: TableGame, accounts: Account[], start: number): Verdict | null {
  if (!isOver(prompt) || prompt.winner === null) return null;
  const { winner } = prompt;
  const swing = 1 - forFirstSeat(start, winner);
  // A copy may begin where nothing was left to decide.
  if (swing === 0) return null;
  const bySkill = accounts[winner].skill - accounts[1 - winner].skill;
  return { winner, cause: bySkill > swing - bySkill ? 'skill' : 'luck' };
}

export function choicesByHand(choices: GradedChoice[], seat: number, { notByHand }: Authorship): GradedChoice[] {
  const others = new Set(notByHand[seat]);
  return choices.filter((choice) => choice.seat === seat && !others.has(choice.step));
}

function sumUp(account: Account, choices: GradedChoice[]): PlayerReview {
  const grades = { best: 0, good: 0, inaccuracy: 0, mistake: 0, blunder: 0 };
  for (const { grade } of choices) grades[grade]++;
  const slips = choices.filter(({ advised }) => !advised);
  const lost = slips.reduce((sum, { loss }) => sum + loss, 0);
  const atStake = choices.reduce((sum, { stake }) => sum + stake, 0);
  const costly = slips.filter(({ slip }) => slip).sort(byLoss);
  return {
    ...account,
    accuracy: atStake > 0 ? 1 - lost / atStake : null,
    grades,
    costliest: costly.slice(0, COSTLIEST),
    lesson: lessonOf(choices),
  };
}

/** Follows the first seat's chance through a game, and books every change of it to one cause and one seat. */
export function reviewChoices(
  evaluator: Evaluator,
  game: TableGame,
  steps: string[],
  authorship: Authorship = { copiedSteps: 0, notByHand: [] },
): GradedReview {
  const { copiedSteps } = authorship;
  const accounts = game.scores().map((): Account => ({ luck: 0, skill: 0, drift: 0 }));
  const choices: GradedChoice[] = [];
  const chances: GradedReview['chances'] = [];
  applySteps(game, steps.slice(0, copiedSteps));
  const start = chanceBeforeDraw(evaluator, game);
  let current = start;

  function book(cause: keyof Account, seat: number, chance: number): void {
    accounts[seat][cause] += seat === 0 ? chance - current : current - chance;
    current = chance;
  }

  function bookDraw(): void {
    book('drift', game.mover, chanceBeforeDraw(evaluator, game));
    book('luck', game.mover, chanceToWin(evaluator, game));
  }

  function bookChoice(graded: GradedChoice): void {
    const { seat, best, played } = graded;
    book('drift', seat, forFirstSeat(best.chance, seat));
    book('skill', seat, forFirstSeat(played.chance, seat));
    choices.push(graded);
  }

  applySteps(game, steps.slice(copiedSteps), {
    beforeStep(step, { prompt, mover, turn, round }) {
      if (chances.at(-1)?.turn !== turn) chances.push({ turn, round, chance: current });
      if (isQuit(step)) {
        bookChoice(gradeGivingUp(game, step, forFirstSeat(chanceToWin(evaluator, game), step.seat)));
      } else if (isChoice(prompt)) {
        if (evaluator.otherDraws) bookDraw();
        bookChoice(gradeChoice(evaluator, game, prompt, step));
      } else if (isRoll(step)) {
        const byFace = chancesByFace(evaluator, game);
        book('drift', mover, mean(byFace));
        book('luck', mover, byFace[step.face - 1]);
      }
    },
  });
  bookDraw();
  chances.push({ turn: game.turn + 1, round: game.round, chance: current });

  const players = accounts.map((account, seat) => sumUp(account, choicesByHand(choices, seat, authorship)));
  return { kind: 'board', start, end: current, chances, players, choices, verdict: verdictOf(game, accounts, start) };
}
