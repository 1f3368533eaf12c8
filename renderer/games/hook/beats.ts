import type { HookTypes } from '../../../engine/hook/types.ts';
import { thud } from '../../sound/instruments.ts';
import type { Beat } from '../../table/beat.ts';
import { cardBeat } from '../cards/beats.ts';

export function hookBeat(event: HookTypes['event']): Beat {
  return { ...(event.type === 'out' ? { ms: 380, sound: thud } : cardBeat(event)), tip: event.type };
}
