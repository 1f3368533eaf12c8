// Land's networks know only games for two. At a larger table, or under other house rules, the expert compares simple
// estimates of gain and cost instead.
import { mean } from '../../../coach/chances.ts';
import { expertStep } from '../../../coach/expert.ts';
import type { Bot } from '../../../core/bot.ts';
import { answer } from '../../board/answers.ts';
import { TOP_LEVEL } from '../constants.ts';
import type { LandOffer, LandTypes, LandView } from '../types.ts';
import { COST, INCOME, NET_COST, TOLL, VISITS_PER_ROUND } from './economy.ts';
import { evaluatorFor } from './evaluator.ts';
import { overThrows } from './forecasts.ts';

/** If only two players are still in, rewrites the view as a game of two seats, which the networks can judge. */
function headsUp(view: LandView): LandView | undefined {
  const seats = [...view.scores.keys()].filter((seat) => !view.out.includes(seat));
  if (seats.length !== 2) return undefined;
  const ofBoth = (values: number[]): number[] => seats.map((seat) => values[seat]);
  return {
    ...view,
    mover: seats.indexOf(view.mover),
    scores: ofBoth(view.scores),
    positions: ofBoth(view.positions),
    jail: ofBoth(view.jail),
    squares: view.squares.map((square) =>
      square.kind === 'property' && square.owner !== null ? { ...square, owner: seats.indexOf(square.owner) } : square,
    ),
  };
}

/** A game is expected to last one more round for each $500 that players hold, as tuned against three `steady` bots. */
const MONEY_PER_ROUND = 500;

function bySums(offer: LandOffer, view: LandView): boolean {
  const others = view.scores.filter((_, seat) => seat !== offer.seat && !view.out.includes(seat));
  const lifetime = Math.min(offer.balance, mean(others)) / MONEY_PER_ROUND;
  const rounds = Math.min(lifetime, (view.lastRound ?? Infinity) - view.round);
  /** Estimates a level's net gain. The owner earns from every rival, but each rival loses only their own tolls. */
  const buildWorth = (level: number): number => {
    const rise = (byLevel: number[]): number => byLevel[level] - (byLevel[level - 1] ?? 0);
    const perRound = VISITS_PER_ROUND * (others.length * rise(INCOME) + rise(TOLL));
    const opensUp = level < TOP_LEVEL ? Math.max(0, buildWorth(level + 1)) / 2 : 0;
    return rounds * perRound - (view.worth ? NET_COST : COST)[level] + opensUp;
  };
  if (offer.builds) return buildWorth(offer.level) > 0;
  if (offer.question === 'bail') return false;

  const [oneDie, twoDice] = overThrows(view, (square) => {
    if (square.kind !== 'property') return 'pays' in square ? square.pays : 0;
    if (square.owner !== null && square.owner !== offer.seat) return -square.charge * (1 + 1 / others.length);
    const level = square.owner === null ? 0 : square.level + 1;
    return level > TOP_LEVEL ? 0 : Math.max(0, buildWorth(level));
  });
  return twoDice - oneDie > offer.total;
}

export const landExpert: Bot<LandTypes> = (offer, look) => {
  const view = look();
  const [evaluator, forTwo] = [evaluatorFor(view.lastRound, view.worth !== undefined), headsUp(view)];
  if (evaluator && forTwo) return expertStep(evaluator, offer, forTwo);
  return answer(offer, offer.affordable && !offer.ruinous && bySums(offer, view));
};
