import type { LandEvent, LandView } from '../../../engine/games/land/types.ts';
import { LAST_ROUND, type EventEffects } from '../../table/effects.ts';
import { chime, spread, thud, type Note } from '../../ui/sound/instruments.ts';
import { boardEffects, BUILDING, QUICK_MS } from '../board/effects.ts';

/** This sound imitates coins pouring out. */
const cascade = (): Note[] => [...thud(), ...spread(9, 0.7, (at, coin) => chime(0.15 + at, 2640 - 170 * coin, 0.15))];

/** A player is running low when they have at most a tenth of what they began with. */
export const isLow = (money: number, { openingMoney }: LandView): boolean => money <= openingMoney / 10;

/** A toll on a higher building gets a bigger reaction. */
function tollEffects({ seat, other, amount }: LandEvent & { type: 'money' }, view: LandView): Partial<EventEffects> {
  const square = view.squares[view.positions[seat]];
  if (square.kind !== 'property' || square.level === 0) return {};
  const cues: EventEffects['cues'] = [
    [other ?? seat, 'glad'],
    [seat, 'stung'],
  ];
  return square.level === view.topLevel
    ? { cues, ms: 1000, sound: cascade, moment: ['topToll', { amount: -amount }] }
    : { cues };
}

function opensLastRound({ round, lastRound, mover, scores, out }: LandView): boolean {
  return round === lastRound && mover === scores.findIndex((_, seat) => !out.includes(seat));
}

export function landEffects(event: LandEvent, view?: LandView): EventEffects {
  if (event.type === 'raised') return BUILDING;
  const effects = boardEffects(event);
  if (event.type === 'turn' && view && opensLastRound(view)) return { ...effects, ...LAST_ROUND };
  // Declining the second die and paying the fixed cost are routine in every turn, so they get little time or none.
  if (event.type === 'declined' && event.question === 'two-dice') return { ms: 0, line: 'none' };
  if (event.type !== 'money') return effects;
  const { seat, balance, amount } = event;
  if (view && balance > 0 && isLow(balance, view) && !isLow(balance - amount, view))
    return { ...effects, ms: 1200, sound: cascade, moment: ['runsLow', { balance }], cues: [[seat, 'wince']] };
  if (event.reason === 'fixedCost') return { ms: QUICK_MS, tip: effects.tip };
  // A visitor with no money pays nothing, so the toll gets no sound or reaction, and the owner no line in the log.
  if (event.amount === 0) return event.reason === 'tollReceived' ? { ms: 0, line: 'none' } : { ms: effects.ms };
  if (event.reason === 'tollPaid' && view) return { ...effects, ...tollEffects(event, view) };
  return event.reason === 'tollReceived' ? { ...effects, ms: QUICK_MS } : effects;
}
