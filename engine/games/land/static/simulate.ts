import type { FastDice } from './fast-dice.ts';
import type { StaticLandGame } from './game.ts';
import { BUY_ASKED, OVER, THROWING, UPGRADE_ASKED } from './phase.ts';

/** A Policy answers the open question for the seat on turn, and returns true for yes. */
export type Policy = (game: StaticLandGame) => boolean;

export const greedyPolicy: Policy = ({ phase }) => phase === BUY_ASKED || phase === UPGRADE_ASKED;

export const steadyPolicy: Policy = ({ phase, lands, players, mover }) =>
  phase === BUY_ASKED || (phase === UPGRADE_ASKED && lands[players[mover].position]?.level === 0);

/** Plays a new game to its end, and returns the winner's seat, or null for a draw. */
export function simulate(game: StaticLandGame, policy: Policy, dice: Pick<FastDice, 'throw'>): number | null {
  game.start();
  while (game.phase !== OVER) {
    game.answer(policy(game));
    while (game.phase === THROWING) game.throwDice(dice.throw());
  }
  return game.winner;
}
