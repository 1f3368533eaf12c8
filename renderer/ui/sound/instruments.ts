// The games build their sound effects from the basic sounds in this file.

/** A note is a short tone, or a burst of noise filtered to the given pitch. Times are in seconds. */
export interface Note {
  at: number;
  length: number;
  pitch: number;
  loudness: number;
  wave: 'sine' | 'triangle' | 'noise';
}

const ATTACK = 0.004;
const SILENT = 0.0001;

function noise(context: BaseAudioContext, length: number): AudioBufferSourceNode {
  const buffer = context.createBuffer(1, Math.ceil(length * context.sampleRate), context.sampleRate);
  const samples = buffer.getChannelData(0);
  samples.set(samples.map(() => Math.random() * 2 - 1));
  return new AudioBufferSourceNode(context, { buffer });
}

export function playNotes(context: BaseAudioContext, notes: Note[], volume: number): void {
  for (const { at, length, pitch, loudness, wave } of notes) {
    const start = context.currentTime + at;
    const source =
      wave === 'noise' ? noise(context, length) : new OscillatorNode(context, { type: wave, frequency: pitch });
    const voice =
      wave === 'noise'
        ? source.connect(new BiquadFilterNode(context, { type: 'bandpass', frequency: pitch, Q: 1.4 }))
        : source;
    const envelope = new GainNode(context, { gain: SILENT });
    envelope.gain.setValueAtTime(SILENT, start).exponentialRampToValueAtTime(loudness * volume, start + ATTACK);
    envelope.gain.exponentialRampToValueAtTime(SILENT, start + length);
    voice.connect(envelope).connect(context.destination);
    source.start(start);
    source.stop(start + length);
  }
}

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

/** These pitches form a major pentatonic scale, so that any sequence of them sounds pleasant. */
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
/** A harbour bell rings twice to announce the last round. */
export const bell = (): Note[] => [0, 0.35].flatMap((at) => [440, 1056, 1320].map((pitch) => chime(at, pitch, 1.2)));
/** Four falling notes play when a player is knocked out. */
export const knell = (): Note[] => [
  ...thud(),
  ...[392, 349, 311, 262].map((pitch, beat) => chime(0.2 + beat * 0.2, pitch, beat === 3 ? 0.9 : 0.3)),
];
