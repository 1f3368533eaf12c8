// What each event sounds like, timed to its animation.
import type { GameEvent } from '../../engine/events.ts';
import type { Note } from './synth.ts';

const swish = (at: number): Note => ({ at, length: 0.11, pitch: 3200, loudness: 0.5, wave: 'noise' });
const clack = (at: number, pitch: number): Note => ({ at, length: 0.06, pitch, loudness: 0.9, wave: 'noise' });
const knock = (at: number, pitch: number): Note => ({ at, length: 0.09, pitch, loudness: 0.4, wave: 'triangle' });
const chime = (at: number, pitch: number, length = 0.35): Note => ({ at, length, pitch, loudness: 0.22, wave: 'sine' });

/** A major pentatonic scale, so that any run of it sounds well. */
const SCALE = [523, 587, 659, 784, 880, 1047, 1175, 1319];

function spread(count: number, seconds: number, note: (at: number, index: number) => Note): Note[] {
  return Array.from({ length: count }, (_, index) => note((seconds * index) / count, index));
}

export function notesFor(event: GameEvent, seconds: number): Note[] {
  switch (event.type) {
    case 'dealt':
      return spread(20, seconds * 0.85, swish);
    case 'played':
      return [swish(0), clack(seconds * 0.5, 900)];
    case 'caught':
      return [
        ...spread(Math.min(SCALE.length, event.cards.length), seconds * 0.4, (at, index) => chime(at, SCALE[index])),
        swish(seconds * 0.65),
      ];
    case 'rolled':
      return [0.05, 0.35, 0.55, 0.7, 0.8].map((share, bounce) => clack(share * seconds, 1900 - 220 * bounce));
    case 'moved':
      return spread(event.path.length, seconds, (at, hop) => knock(at + seconds / event.path.length, 300 + 18 * hop));
    case 'money':
      if (event.reason === 'fixedCost' || event.amount === 0) return [];
      return event.amount > 0 ? [chime(0, 1976), chime(0.07, 2637)] : [chime(0, 1568, 0.18), chime(0.07, 1175, 0.22)];
    case 'bet':
      return spread(3, 0.18, (at) => clack(at, 4200));
    case 'built':
      return [knock(0, 196), knock(0.1, 247), knock(0.2, 330)];
    case 'jailed':
    case 'out':
      return [knock(0, 147), knock(0.14, 98)];
    case 'over':
      return [0, 2, 3, 5].map((degree, beat) => chime(beat * 0.14, SCALE[degree], beat === 3 ? 1.2 : 0.5));
    default:
      return [];
  }
}
