import type { LandEvent } from '../../../engine/land/types.ts';
import type { Beat } from '../../table/beat.ts';
import { boardBeat, QUICK_MS } from '../board/beats.ts';

export function landBeat(event: LandEvent): Beat {
  const beat = boardBeat(event);
  // These two come every turn.
  if (event.type === 'declined' && event.question === 'two-dice') return { ms: 0, line: 'none' };
  if (event.type === 'money' && event.reason === 'fixedCost') return { ms: QUICK_MS, line: 'routine', tip: beat.tip };
  return event.type === 'money' && event.reason === 'tollReceived' ? { ...beat, ms: QUICK_MS } : beat;
}
