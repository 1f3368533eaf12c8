/** One short sound: a tone, or a burst of noise through a filter at that pitch. Times are in seconds. */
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
