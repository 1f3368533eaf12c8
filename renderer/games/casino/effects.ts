import type { CasinoEvent } from '../../../engine/games/casino/types.ts';
import type { EventEffects } from '../../table/effects.ts';
import { chime, clack, knock, SCALE, spread, thud, type Note } from '../../ui/sound/instruments.ts';
import { boardEffects, QUICK_MS } from '../board/effects.ts';

const chips = (count: number, seconds: number): Note[] => spread(count, seconds, (at) => clack(at, 4200));

/** Returns a drum roll that rises while the die is in the air, followed by the sound of its landing. */
function drumroll(seconds: number): Note[] {
  const beats = Math.round(seconds * 12);
  return [
    ...spread(beats, seconds * 0.82, (at, beat) => knock(at, 130 + (90 * beat) / beats)),
    clack(seconds * 0.92, 1100),
  ];
}

export function casinoEffects(event: CasinoEvent): EventEffects {
  if (event.type === 'bet') return { ms: 700, sound: () => chips(4, 0.4), tip: 'bet', cues: [[event.seat, 'stake']] };
  const effects = boardEffects(event);
  if (event.type === 'rolled' && !event.moves)
    return { ms: event.decides ? 2600 : 1200, suspense: true, sound: drumroll };
  if (event.type !== 'money') return effects;
  switch (event.reason) {
    case 'betWon':
      return {
        ms: 1200,
        cues: [[event.seat, 'glad']],
        sound: () => [...chips(8, 0.5), ...spread(4, 0.3, (at, note) => chime(at, SCALE[2 * note]))],
      };
    case 'betLost':
      return { ms: 1200, cues: [[event.seat, 'stung']], sound: thud };
    default:
      return event.reason === 'fineReceived' ? { ...effects, ms: QUICK_MS } : effects;
  }
}
