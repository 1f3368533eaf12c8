// A line shows what follows from a move if all then play their best. It is given no seed, and reads no hidden card.
import type { Evaluator } from '../../core/evaluator.ts';
import type { TableGame } from '../../core/game.ts';
import { isChoice } from '../../core/prompt.ts';
import { Refusal } from '../../core/refusal.ts';
import { isQuit, type Step } from '../../core/step.ts';
import type { WeighedStep } from '../advice.ts';
import { adviceAt, gradeGivingUp, KEEP_PLAYING } from '../graded-choice.ts';
import { dealtWays } from './dealt.ts';
import { thrownWays } from './thrown.ts';
import type { Finding, Opening, Way } from './way.ts';

/** A mean of certain chances can miss 1 by a rounding error. */
const ROUNDING = 1e-14;

export interface Line extends WeighedStep {
  /** If the advised move was played, the second line is the `other` move that the coach's reason compares it with. */
  role: 'advised' | 'played' | 'other';
  forcedWinner?: number;
  ways: Way[];
}

export interface Comparison {
  seat: number;
  lines: Line[];
}

function movesToCompare(coach: Evaluator, game: TableGame, step: Step): { seat: number; moves: Omit<Line, 'ways'>[] } {
  const { prompt } = game;
  if (isQuit(step)) {
    const { seat, best, played } = gradeGivingUp(coach, game, step);
    return {
      seat,
      moves: [
        { ...best, role: 'advised' },
        { ...played, role: 'played' },
      ],
    };
  }
  if (!isChoice(prompt)) throw new Refusal('badCall');
  const advice = adviceAt(coach, game, prompt, step);
  const played = advice.weigh(step);
  const second = played === advice.best ? advice.rivalOf(played) : played;
  const moves: Omit<Line, 'ways'>[] = [{ ...advice.best, role: 'advised' }];
  // As in the list of options, no move is shown with a higher chance than the advised one.
  if (second) {
    const chance = Math.min(second.chance, advice.best.chance);
    moves.push({ ...second, chance, role: second === played ? 'played' : 'other' });
  }
  return { seat: prompt.seat, moves };
}

function openingOf(coach: Evaluator, game: TableGame, seat: number, { step, chances }: WeighedStep): Opening {
  if (step === KEEP_PLAYING) return { steps: [], isExact: false };
  const sure = chances.findIndex((chance) => chance > 1 - ROUNDING);
  const isExact = !isQuit(step) && (coach.isExact?.(game.view(seat), step, sure === seat) ?? sure >= 0);
  return { steps: [step], isExact, forcedWinner: isExact && sure >= 0 ? sure : undefined };
}

/** Finds the lines after the advised move and after `played`, which answers the game's prompt or gives up. */
export function* findingLines(coach: Evaluator, game: TableGame, played: Step): Finding<Comparison> {
  const { seat, moves } = movesToCompare(coach, game, played);
  yield;
  const openings = moves.map((move) => openingOf(coach, game, seat, move));
  const ways = yield* coach.dealer ? dealtWays(coach.dealer, game, openings) : thrownWays(coach, game, seat, openings);
  return {
    seat,
    lines: moves.map((move, at) => ({ ...move, forcedWinner: openings[at].forcedWinner, ways: ways[at] })),
  };
}
