import type { MoneyEvent } from '../../../engine/core/events.ts';
import type { BoardEvent } from '../../../engine/games/board/types.ts';
import { goingOut, type EventEffects } from '../../table/effects.ts';
import { chime, clack, knock, spread, thud, type Note } from '../../ui/sound/instruments.ts';

/** Routine payments, and the receiving half of a payment between players, are shown only this briefly. */
export const QUICK_MS = 80;

export const BUILDING: EventEffects = { ms: 380, sound: () => [knock(0, 196), knock(0.1, 247), knock(0.2, 330)] };

export function coins(amount: number): Note[] {
  if (amount === 0) return [];
  return amount > 0 ? [chime(0, 1976), chime(0.07, 2637)] : [chime(0, 1568, 0.18), chime(0.07, 1175, 0.22)];
}

export function bounces(seconds: number): Note[] {
  return [0.05, 0.35, 0.55, 0.7, 0.8].map((share, bounce) => clack(share * seconds, 1900 - 220 * bounce));
}

export function hops(count: number, seconds: number): Note[] {
  return spread(count, seconds, (at, hop) => knock(at + seconds / count, 300 + 18 * hop));
}

/** Returns how the players' characters react to a payment: the receiver is pleased and the payer is pained. */
function cuesOf({ seat, other, amount, reason }: MoneyEvent): EventEffects['cues'] {
  if (reason === 'deposit') return [[seat, 'hello']];
  if (other === null) return amount > 0 ? [[seat, 'smile']] : undefined;
  return amount < 0
    ? [
        [seat, 'wince'],
        [other, 'smile'],
      ]
    : undefined;
}

export function boardEffects(event: BoardEvent): EventEffects {
  switch (event.type) {
    case 'turn':
      return { ms: 0, line: 'none', turn: 'opens' };
    case 'rolled':
      return { ms: 400, suspense: true, sound: bounces, tip: 'rolled' };
    case 'moved':
      return { ms: 60 + 85 * event.path.length, sound: (seconds) => hops(event.path.length, seconds) };
    case 'money':
      return { ms: 340, sound: () => coins(event.amount), tip: event.reason, cues: cuesOf(event) };
    case 'declined':
      return { ms: 200 };
    case 'bought':
      return BUILDING;
    case 'jailed':
      return { ms: 380, sound: thud, tip: 'jailed', cues: [[event.seat, 'jailed']] };
    case 'out':
      return { ...goingOut(event.seat), ...(event.gaveUp && { moment: ['gaveUp'] }) };
    case 'served':
    case 'cannotPay':
      return { ms: 380 };
  }
}
