import { expertOf } from '../../coach/expert.ts';
import type { Bot } from '../../core/bot.ts';
import { quaysideEvaluator } from './expert/evaluator.ts';
import { after, DICE, diceLeft, facesByLead, moveOf, type Position } from './position.ts';
import { taking, type QuaysideTypes } from './types.ts';
import { facesOf, positionOf } from './view.ts';
import { worthOfMove } from './worths.ts';

/** The `keen` bot values reaching a ferry at this many points. */
const FERRY_BONUS = 3;

type QuaysideBot = Bot<QuaysideTypes>;

/** Makes a bot that takes the die that `worthOf` values most. In a tie, it takes the higher face. */
export function takingBest(worthOf: (position: Position, face: number, dice: number[]) => number): QuaysideBot {
  return (_choice, look) => {
    const view = look();
    const [position, dice] = [positionOf(view), facesOf(view)];
    const faces = [...new Set(dice)].sort((a, b) => b - a);
    const worths = faces.map((face) => worthOf(position, face, dice));
    return taking(faces[worths.indexOf(Math.max(...worths))]);
  };
}

function byLead(ferryBonus: number): QuaysideBot {
  return (_choice, look) => {
    const view = look();
    return taking(facesByLead(positionOf(view), facesOf(view), ferryBonus)[0]);
  };
}

const random: QuaysideBot = (_choice, look, draw) => taking(facesOf(look())[draw(DICE)]);

/** This bot wants plots, above all other players'. It ignores ferries, and the dice that it leaves to others. */
const grasping = takingBest((position, face) => {
  const { gain, effect, toll } = moveOf(position, position.mover, face);
  return gain + (effect === 'take' || effect === 'buyOut' ? 2 : 0) - toll;
});

/** This bot values a move by the streets it could lead to, less part of the best move it leaves the next player. */
const planner = takingBest((position, face, dice) => {
  const move = moveOf(position, position.mover, face);
  const next = after(position, move);
  const replies = diceLeft(dice, face).map((left) => worthOfMove(next, (move.seat + 1) % next.coins.length, left));
  // With buy-outs the fourth die can nearly always win something, so only a better reply than that is feared.
  const feared = position.buyOuts ? 0.7 * Math.max(2, ...replies) : 0.4 * Math.max(...replies);
  return worthOfMove(position, move.seat, face) - feared;
});

export const QUAYSIDE_BOTS: Record<string, QuaysideBot> = {
  random,
  greedy: byLead(0),
  keen: byLead(FERRY_BONUS),
  dreamy: (choice, look, draw) => (draw(4) === 0 ? random : grasping)(choice, look, draw),
  grasping,
  planner,
  expert: expertOf(quaysideEvaluator),
};
