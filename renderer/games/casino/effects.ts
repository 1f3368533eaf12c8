import type { CasinoEvent, CasinoView } from '../../../engine/games/casino/types.ts';
import type { EventEffects } from '../../table/effects.ts';
import { bell, chime, clack, knock, SCALE, spread, thud, type Note } from '../../ui/sound/instruments.ts';
import { boardEffects } from '../board/effects.ts';

type Payment = CasinoEvent & { type: 'money' };

/** A stake under this share of the goal hardly moves the race, so its bet is hurried. */
const SMALL_STAKE = 1 / 50;

const chips = (count: number, seconds: number): Note[] => spread(count, seconds, (at) => clack(at, 4200));
const payOut = (): Note[] => [...chips(8, 0.5), ...spread(4, 0.3, (at, note) => chime(at, SCALE[2 * note]))];

/** Returns a drum roll that rises while the die is in the air, followed by the sound of its landing. */
function drumroll(seconds: number): Note[] {
  const beats = Math.round(seconds * 12);
  return [
    ...spread(beats, seconds * 0.82, (at, beat) => knock(at, 130 + (90 * beat) / beats)),
    clack(seconds * 0.92, 1100),
  ];
}

const isSmallBet = (view?: CasinoView): boolean =>
  view !== undefined && !view.onBrink && view.stake < view.goal * SMALL_STAKE;

/** A won bet is a moment if it carries its player past everyone else. */
function takesLead({ seat, amount, balance }: Payment, { scores }: CasinoView): boolean {
  const best = Math.max(...scores.filter((_, other) => other !== seat));
  return balance > best && balance - amount < best;
}

function settlementEffects(event: Payment, view?: CasinoView): EventEffects {
  const { seat, amount, balance } = event;
  const isWon = amount > 0;
  const sound = isWon ? payOut : thud;
  if (isSmallBet(view)) return { ms: 500, sound, cues: [[seat, isWon ? 'smile' : 'wince']] };
  const effects: EventEffects = { ms: 1200, sound, cues: [[seat, isWon ? 'glad' : 'stung']] };
  if (balance === 0) return { ...effects, ms: 2000, moment: ['wrecked'] };
  return isWon && view && takesLead(event, view) ? { ...effects, ms: 1500, moment: ['takesLead'] } : effects;
}

/**
 * Returns how long an event lasts when nothing is at stake, or undefined if something is. A throw is judged by where it
 * could lead and not by where it does, so that its length tells nothing.
 */
function hurriedMs(event: CasinoEvent, view: CasinoView): number | undefined {
  if (view.onBrink) return undefined;
  switch (event.type) {
    case 'rolled':
      return view.casinoInReach ? undefined : 240;
    case 'moved':
      return view.squares[view.positions[event.seat]].kind === 'bet' ? undefined : 70 + 35 * event.path.length;
    case 'money':
      return event.reason === 'deposit' ? undefined : 50;
    case 'bought':
    case 'jailed':
      return 280;
    case 'served':
      return 120;
    default:
      return undefined;
  }
}

export function casinoEffects(event: CasinoEvent, view?: CasinoView): EventEffects {
  if (event.type === 'bet') {
    const effects: EventEffects = { ms: 700, sound: () => chips(4, 0.3), tip: 'bet' };
    return isSmallBet(view) ? { ...effects, ms: 350 } : { ...effects, cues: [[event.seat, 'stake']] };
  }
  if (event.type === 'rolled' && !event.moves)
    return { ms: event.decides ? 2600 : isSmallBet(view) ? 600 : 1200, suspense: true, sound: drumroll };
  const isSettlement = event.type === 'money' && (event.reason === 'betWon' || event.reason === 'betLost');
  const effects = isSettlement ? settlementEffects(event, view) : boardEffects(event);
  if (event.type === 'money' && event.seat === view?.pastGoal && event.amount > 0)
    return { ...effects, ms: 2000, sound: () => [...payOut(), ...bell()], moment: ['pastGoal', { goal: view.goal }] };
  return isSettlement || !view ? effects : { ...effects, ms: hurriedMs(event, view) ?? effects.ms };
}
