import type { FastDice } from './fast-dice.ts';
import type { StaticLandGame } from './game.ts';
import { BUY_ASKED, OVER, THROWING, UPGRADE_ASKED } from './phase.ts';

/** Answers the open question for the seat on turn. */
export type Policy = (game: StaticLandGame) => boolean;

/** The `greedy` baseline. */
export const greedyPolicy: Policy = ({ phase }) => phase === BUY_ASKED || phase === UPGRADE_ASKED;

/** The `steady` baseline. */
export const steadyPolicy: Policy = ({ phase, lands, players, mover }) =>
  phase === BUY_ASKED || (phase === UPGRADE_ASKED && lands[players[mover].position]?.level === 0);

/** Plays a new game to its end, and returns the winner's seat. */
export function simulate(game: StaticLandGame, policy: Policy, dice: Pick<FastDice, 'throw'>): number | null {
  game.start();
  while (game.phase !== OVER) {
    game.answer(policy(game));
    while (game.phase === THROWING) game.throwDice(dice.throw());
  }
  return game.winner;
}
