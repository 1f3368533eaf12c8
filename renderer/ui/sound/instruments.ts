// The sounds that the games build theirs from.
import type { Note } from './synth.ts';

export const swish = (at: number): Note => ({ at, length: 0.11, pitch: 3200, loudness: 0.5, wave: 'noise' });
export const clack = (at: number, pitch: number): Note => ({ at, length: 0.06, pitch, loudness: 0.9, wave: 'noise' });
export const knock = (at: number, pitch: number): Note => ({
  at,
  length: 0.09,
  pitch,
  loudness: 0.4,
  wave: 'triangle',
});
export const chime = (at: number, pitch: number, length = 0.35): Note => ({
  at,
  length,
  pitch,
  loudness: 0.22,
  wave: 'sine',
});

/** A major pentatonic scale, so that any run of it sounds well. */
export const SCALE = [523, 587, 659, 784, 880, 1047, 1175, 1319];

export function spread(count: number, seconds: number, note: (at: number, index: number) => Note): Note[] {
  return Array.from({ length: count }, (_, index) => note((seconds * index) / count, index));
}

export const thud = (): Note[] => [knock(0, 147), knock(0.14, 98)];
export const fanfare = (): Note[] =>
  [0, 2, 3, 5].map((degree, beat) => chime(beat * 0.14, SCALE[degree], beat === 3 ? 1.2 : 0.5));

export const splash = (at: number): Note[] => [
  { at, length: 0.5, pitch: 900, loudness: 0.7, wave: 'noise' },
  ...[0, 3, 5].map((degree) => chime(at, SCALE[degree], 1)),
];
/** The harbour's bell, for the last round. */
export const bell = (): Note[] => [0, 0.35].flatMap((at) => [440, 1056, 1320].map((pitch) => chime(at, pitch, 1.2)));
/** Four falling notes, for a seat that goes out. */
export const knell = (): Note[] => [
  ...thud(),
  ...[392, 349, 311, 262].map((pitch, beat) => chime(0.2 + beat * 0.2, pitch, beat === 3 ? 0.9 : 0.3)),
];
