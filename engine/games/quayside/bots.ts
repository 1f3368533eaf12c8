import { expertOf } from '../../coach/expert.ts';
import type { Bot } from '../../core/bot.ts';
import { quaysideEvaluator } from './expert/evaluator.ts';
import { facesByLead, FERRY_BONUS } from './expert/models.ts';
import { outlookOf } from './expert/outlook.ts';
import { after, DICE, diceLeft, moveOf, type Position } from './position.ts';
import { taking, type QuaysideTypes } from './types.ts';
import { facesOf, positionOf } from './view.ts';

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
  return gain + (effect === 'take' ? 2 : 0) - toll;
});

/** This bot values a move by the streets it could lead to, less part of the best move it leaves the next player. */
const planner = takingBest((position, face, dice) => {
  const move = moveOf(position, position.mover, face);
  const next = after(position, move);
  const worth = outlookOf(position)[move.seat].worths[face];
  const { worths } = outlookOf(next)[(move.seat + 1) % next.coins.length];
  return worth - 0.4 * Math.max(...diceLeft(dice, face).map((left) => worths[left]));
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
