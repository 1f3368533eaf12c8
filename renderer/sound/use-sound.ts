import { watch } from 'vue';
import type { GameEvent } from '../../engine/events.ts';
import { useJournal } from '../stores/journal.ts';
import { useSettings } from '../stores/settings.ts';
import { useStage } from '../stores/stage.ts';
import { notesFor } from './score.ts';
import { playNotes } from './synth.ts';

/** Longer than any sound. After it the audio thread is put to sleep, so nothing runs at rest. */
const IDLE_MS = 4000;

let context: AudioContext | undefined;
let idleTimer: number | undefined;

/** Sound follows motion, so whatever is skipped or shown at instant speed is quiet. */
export function useSound(): void {
  const settings = useSettings();
  const stage = useStage();

  function play(event: GameEvent, milliseconds: number): void {
    const { muted, volume, speed } = settings.values;
    const notes = notesFor(event, milliseconds / 1000);
    if (muted || volume === 0 || speed === 'instant' || notes.length === 0) return;
    context ??= new AudioContext();
    void context.resume();
    // The ear hears loudness roughly as the root of the gain.
    playNotes(context, notes, (volume / 100) ** 2);
    clearTimeout(idleTimer);
    idleTimer = window.setTimeout(() => context?.suspend(), IDLE_MS);
  }

  watch(
    () => stage.motion,
    (motion) => motion && play(motion.event, motion.duration),
  );
  useJournal().onLive((event) => event.type === 'over' && play(event, 0));
}
