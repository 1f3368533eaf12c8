// The moments that more than one game has.
import { bell, knell } from '../ui/sound/instruments.ts';
import type { EventEffects } from './effects.ts';

export const LAST_ROUND: EventEffects = { ms: 1300, sound: bell, moment: ['lastRound'] };

export function goingOut(seat: number, ms = 1500): EventEffects {
  return { ms, sound: knell, turn: 'apart', moment: ['out'], cues: [[seat, 'lost']] };
}
