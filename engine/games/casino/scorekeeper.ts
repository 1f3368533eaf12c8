import type { Scorekeeper } from '../../core/ending.ts';
import { Accounts, type Lines } from '../board/accounts.ts';
import type { CasinoReason, CasinoTypes } from './types.ts';

// The bets come last, because they usually decide the game.
const LINES: Lines<CasinoReason> = {
  deposit: ['deposit'],
  go: ['go'],
  finesIn: ['fineReceived'],
  finesOut: ['finePaid'],
  building: ['buy'],
  bets: ['betWon', 'betLost'],
};

/** Casino is counted as an account of what came in and what went out. */
export function scorekeeper(seats: number): Scorekeeper<CasinoTypes> {
  const accounts = new Accounts<CasinoReason>(seats);
  return {
    see: (event) => accounts.see(event),
    parts: () => accounts.parts(LINES),
    feats: () => ({
      bet: accounts.of('betWon').largest,
      fines: accounts.of('fineReceived').sum,
      purchases: accounts.of('buy').count,
      calls: accounts.of('betWon').count,
      distance: accounts.distance,
      peak: accounts.peak,
    }),
  };
}
