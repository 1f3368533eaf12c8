// These bots play Quayside in styles that the rating was not fitted on, so they are a fair test of the rating.
import type { Bot } from '../../../engine/core/bot.ts';
import { takingBest } from '../../../engine/games/quayside/bots.ts';
import { after, diceLeft, moveOf, type Move } from '../../../engine/games/quayside/position.ts';
import type { QuaysideTypes } from '../../../engine/games/quayside/types.ts';
import { worthOfMove } from '../../../engine/games/quayside/worths.ts';

const coinsOf = ({ gain, pay, toll }: Move): number => gain + pay - toll;

/** Makes a bot that values a move by what it scores at once, plus a bonus for the kind of move that the bot likes. */
function liking(bonus: (move: Move) => number): Bot<QuaysideTypes> {
  return takingBest((position, face) => {
    const move = moveOf(position, position.mover, face);
    return coinsOf(move) + bonus(move);
  });
}

/** The bot values a move by its score, less `weight` times the best score that it leaves to the opponent. */
function mindingDice(weight: number): Bot<QuaysideTypes> {
  return takingBest((position, face, dice) => {
    const move = moveOf(position, position.mover, face);
    const next = after(position, move);
    const best = Math.max(...diceLeft(dice, face).map((left) => coinsOf(moveOf(next, next.mover, left))));
    return coinsOf(move) + (move.effect === 'take' ? 1 : 0) + (next.mover === move.seat ? best : -weight * best);
  });
}

export const quaysideStyles: Record<string, Bot<QuaysideTypes>> = {
  'rides ferries': liking(({ effect }) => (effect === 'ferry' ? 9 : 0)),
  'builds houses': liking(({ effect }) => (effect === 'house' ? 2.5 : 0)),
  'races round': liking(({ face }) => 0.6 * face),
  'takes small steps': liking(({ face, effect }) => (effect === 'ferry' ? 2 : 0) - 0.4 * face),
  'raids plots': liking(({ effect }) => ({ take: 6, ferry: 4 })[effect as string] ?? 0),
  'fears tolls': liking(({ toll }) => -5 * toll),
  'minds the dice': mindingDice(0.6),
  spoils: mindingDice(3),
  'plans alone': takingBest((position, face) => worthOfMove(position, position.mover, face)),
};
