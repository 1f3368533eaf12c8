import { isOver } from '../../../engine/core/prompt.ts';
import type { CasinoGame } from '../../../engine/games/casino/game.ts';
import type { CasinoStep } from '../../../engine/games/casino/types.ts';
import type { Checker } from '../reasons.ts';

interface Outcome {
  money: number;
  wins: boolean;
  loses: boolean;
  /** `fine` is what the square charges a visitor after the step. It is set only if the mover then owns the square. */
  fine?: number;
}

/** Plays a step in a copy of the game. If the step is a bet, `isRight` decides whether the bet is won. */
function outcomeOf(game: CasinoGame, step: CasinoStep, isRight = true): Outcome {
  const [copy, seat] = [game.clone() as CasinoGame, game.mover];
  copy.apply(step);
  if (step.kind === 'bet') copy.apply({ kind: 'roll', face: (step.call === 'high') === isRight ? 6 : 1 });
  const { prompt } = copy;
  const { scores, squares, positions } = copy.view();
  const square = squares[positions[seat]];
  return {
    money: scores[seat],
    wins: isOver(prompt) && prompt.winner === seat,
    loses: isOver(prompt) && prompt.winner !== seat,
    fine: square.kind === 'property' && square.owner === seat ? square.charge : undefined,
  };
}

const betting = (amount: number): CasinoStep => ({ kind: 'bet', amount, call: 'high' });

export const casinoChecker: Checker = {
  // A reason for a larger or a smaller stake must itself rule out each faulted stake on the far side of the advice.
  overargues(game: CasinoGame, { reason: { code, params }, better, faulted }) {
    const [a, ...others] = [better, ...faulted].map((step) => {
      const [right, wrong] = [true, false].map((isRight) => outcomeOf(game, step as CasinoStep, isRight));
      return { stake: game.scores()[game.mover] - wrong.money, right, wrong };
    });
    const limit = Number(params.limit);
    return others.some(({ stake, right, wrong }) => {
      if (code === 'betMore') return right.money > a.right.money && !(limit > 0 && stake >= limit);
      if (code === 'betLess') return wrong.money > a.wrong.money && (params.below === 'none' || stake > limit);
      return right.wins && wrong.money > a.wrong.money;
    });
  },

  facts(game: CasinoGame, step: CasinoStep) {
    const [balance, right, wrong] = [game.scores()[game.mover], outcomeOf(game, step), outcomeOf(game, step, false)];
    return {
      costs: ({ cost }) => cost === balance - right.money,
      free: () => wrong.money === balance,
      leaves: ({ left }) => left === right.money,
      keeps: ({ left }) => left === balance && left === wrong.money,
      fines: ({ fine }) => fine === right.fine,
      staysFree: () => right.fine === undefined,
      ifRight: ({ left }) => left === right.money && !right.wins,
      ifRightWins: ({ left }) => left === right.money && right.wins,
      ifWrong: ({ left }) => left === wrong.money && !wrong.loses,
      ifWrongLoses: () => wrong.loses,
    };
  },

  reasons(game: CasinoGame, better: CasinoStep, worse: CasinoStep) {
    const balance = game.scores()[game.mover];
    const [a, b] = [better, worse].map((step) => {
      const [right, wrong] = [outcomeOf(game, step), outcomeOf(game, step, false)];
      return { right, wrong, paid: balance - wrong.money };
    });
    const repays = (count: number, fine: number, cost: number): boolean =>
      count * fine >= cost && (count - 1) * fine < cost;
    return {
      betToWin: ({ stake, other, left }) =>
        stake === a.paid && other === b.paid && a.right.wins && !b.right.wins && left === a.wrong.money && left > 0,
      allInToWin: ({ stake, other }) =>
        stake === balance && other === b.paid && a.right.wins && a.wrong.loses && !b.right.wins,
      betMore: ({ payout, stake, other, right, otherRight, limit, limitLeft }) =>
        stake === a.paid &&
        other === b.paid &&
        right === a.right.money &&
        otherRight === b.right.money &&
        right === balance + payout * stake &&
        right > otherRight &&
        (limit === 0 || (limit > stake && limitLeft === outcomeOf(game, betting(limit), false).money)),
      enoughToWin: ({ stake, other, left, otherLeft }) =>
        stake === a.paid &&
        other === b.paid &&
        a.right.wins &&
        left === a.wrong.money &&
        otherLeft === b.wrong.money &&
        left > otherLeft,
      betLess: ({ other, left, otherLeft, against }) =>
        other === b.paid &&
        left === a.wrong.money &&
        otherLeft === b.wrong.money &&
        left > otherLeft &&
        b.wrong.loses === (String(against) === 'allIn'),
      ruinous: () => b.right.loses && !a.right.loses,
      finesPay: ({ cost, fine, count }) => cost === a.paid && fine === a.right.fine && repays(count, fine, cost),
      keepStake: (said) =>
        said.balance === balance &&
        said.cost === b.paid &&
        said.fine === b.right.fine &&
        repays(said.count, said.fine, said.cost),
    };
  },
};
