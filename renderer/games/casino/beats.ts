import type { CasinoEvent } from '../../../engine/casino/types.ts';
import { clack, spread } from '../../sound/instruments.ts';
import type { Beat } from '../../table/beat.ts';
import { boardBeat, QUICK_MS } from '../board/beats.ts';

export function casinoBeat(event: CasinoEvent): Beat {
  if (event.type === 'bet') return { ms: 600, sound: () => spread(3, 0.18, (at) => clack(at, 4200)), tip: 'bet' };
  const beat = boardBeat(event);
  return event.type === 'money' && event.reason === 'fineReceived' ? { ...beat, ms: QUICK_MS } : beat;
}
