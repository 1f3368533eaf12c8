import type { Speed } from '../../electron/contract.ts';
import type { GameEvent, MoneyReason } from '../../engine/events.ts';

const STRETCH: Record<Speed, number> = { relaxed: 1.8, normal: 1, fast: 0.4, instant: 0 };

/** Routine payments, and the second half of a payment between players, need no time of their own. */
const QUICK_MONEY: MoneyReason[] = ['fixedCost', 'tollReceived', 'fineReceived'];

function normalDuration(event: GameEvent): number {
  switch (event.type) {
    case 'dealt':
      return 1800;
    case 'played':
      return 420;
    case 'caught':
      return 620 + 45 * event.cards.length;
    case 'rolled':
      return event.moves ? 400 : 900;
    case 'moved':
      return 60 + 85 * event.path.length;
    case 'money':
      return QUICK_MONEY.includes(event.reason) ? 80 : 340;
    case 'declined':
      return event.question === 'two-dice' ? 0 : 200;
    case 'bet':
      return 600;
    case 'out':
    case 'built':
    case 'jailed':
    case 'served':
    case 'cannotPay':
      return 380;
    case 'turn':
    case 'over':
      return 0;
  }
}

/** How long an event holds the table, in milliseconds. */
export function durationOf(event: GameEvent, speed: Speed): number {
  return normalDuration(event) * STRETCH[speed];
}

/** How long a question that follows an animation is shown before it takes an answer. */
export const GLANCE_MS = 220;
