import { answer } from '../../board/answers.ts';
import type { BoardView } from '../../board/types.ts';
import type { Evaluator } from '../../coach/evaluator.ts';
import { GO_BONUS, GOAL, RING_SIZE } from '../tariff.ts';
import type { Bet, CasinoChoice, CasinoStep, CasinoTypes } from '../types.ts';
import { afterBet, betSizes, lookUp, outcome, type Judge, type Standing } from './grid.ts';
import { explain } from './reasons.ts';
import tables from './tables.json' with { type: 'json' };

const unpack = (table: number[]): Float64Array => Float64Array.from(table, (entry) => entry / 10_000);
const [AGAINST_FIELD, AGAINST_EQUAL] = [tables.againstField, tables.againstEqual].map(unpack);

/** The price of the squares whose owner passes a test. */
function priceOf({ squares }: BoardView, isCounted: (owner: number | null) => boolean): number {
  return squares.reduce((sum, square) => sum + ('owner' in square && isCounted(square.owner) ? square.price : 0), 0);
}

const streetPrice = (view: BoardView): number => priceOf(view, () => true);

function standingOf(view: BoardView): Standing {
  const { scores, mover } = view;
  const shareOf = (seat: number): number => priceOf(view, (owner) => owner === seat) / streetPrice(view);
  return { mine: scores[mover], theirs: scores[1 - mover], myStreet: shareOf(mover), theirStreet: shareOf(1 - mover) };
}

/** The tables know nothing of tokens, so a token near GO is credited with part of its next bonus. */
function judgeBy(table: Float64Array, { positions, mover }: BoardView): Judge {
  const withLap = (balance: number, seat: number): number =>
    Math.min(GOAL, Math.max((balance + 1) / 2, balance + GO_BONUS * (positions[seat] / RING_SIZE - 0.5)));
  return (standing) =>
    outcome(standing) ??
    lookUp(table, { ...standing, mine: withLap(standing.mine, mover), theirs: withLap(standing.theirs, 1 - mover) });
}

function weigherBy(table: Float64Array, choice: CasinoChoice, view: BoardView): (step: CasinoStep) => number {
  const standing = standingOf(view);
  const judge = judgeBy(table, view);
  return (step) => {
    if (step.kind === 'bet') return afterBet(standing, step.amount, judge);
    if (choice.kind === 'bet' || step.kind !== 'answer' || !step.yes) return judge(standing);
    return judge({
      ...standing,
      mine: standing.mine - choice.total,
      myStreet: standing.myStreet + choice.price / streetPrice(view),
    });
  };
}

function candidates(choice: CasinoChoice): CasinoStep[] {
  if (choice.kind === 'offer') return [answer(choice, false), answer(choice, true)];
  // High and low are equally likely, so only one is weighed.
  return [
    answer(choice, false),
    ...betSizes(choice.balance, choice.winningBet).map((amount): CasinoStep => ({ kind: 'bet', amount, call: 'high' })),
  ];
}

export const casinoEvaluator: Evaluator<CasinoTypes> = {
  // The call never matters, so a better bet keeps the player's own.
  candidates: (choice, _view, played) =>
    candidates(choice).map((step) =>
      step.kind === 'bet' && played?.kind === 'bet' ? { ...step, call: played.call } : step,
    ),

  shortlist(choice) {
    if (choice.kind === 'offer') return candidates(choice);
    const bets = [...new Set(Object.values(choice.presets))].map((amount): Bet => ({
      kind: 'bet',
      amount,
      call: 'high',
    }));
    return [answer(choice, false), ...bets];
  },

  /** The field's table ranks the options. The best has its chance against an equal, and the rest keep their share of that. */
  weigh(choice, view, steps) {
    const merit = weigherBy(AGAINST_FIELD, choice, view);
    const options = candidates(choice);
    const merits = options.map(merit);
    const bestMerit = Math.max(...merits);
    const bestChance = weigherBy(AGAINST_EQUAL, choice, view)(options[merits.indexOf(bestMerit)]);
    const scale = Math.max(bestChance, 1e-6) / Math.max(bestMerit, 1e-6);
    return steps.map((step) => Math.min(1, merit(step) * scale));
  },

  beforeThrow: (view) => judgeBy(AGAINST_EQUAL, view)(standingOf(view)),
  explain,
};
