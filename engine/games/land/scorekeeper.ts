import type { Part, Scorekeeper } from '../../core/ending.ts';
import { Accounts, type Lines } from '../board/accounts.ts';
import type { LandReason, LandTypes, LandView } from './types.ts';

const LINES: Lines<LandReason> = {
  deposit: ['deposit'],
  bank: ['bank'],
  tollsIn: ['tollReceived'],
  tollsOut: ['tollPaid'],
  building: ['buy', 'upgrade'],
  costs: ['fixedCost', 'twoDice', 'bail'],
};

function landOf({ worth, scores }: LandView): Part[] {
  return worth ? [{ kind: 'land', amounts: worth.map((all, seat) => all - scores[seat]) }] : [];
}

/** Land is counted as an account: what came in, what went out, and the land itself if it counts. */
export function scorekeeper(seats: number): Scorekeeper<LandTypes> {
  const accounts = new Accounts<LandReason>(seats);
  return {
    see: (event) => accounts.see(event),
    parts: (view) => [...accounts.parts(LINES), ...landOf(view)],
    feats: () => ({
      tolls: accounts.of('tollReceived').sum,
      purchases: accounts.of('buy').count,
      upgrades: accounts.of('upgrade').count,
      bank: accounts.of('bank').sum,
      distance: accounts.distance,
      peak: accounts.peak,
    }),
  };
}
