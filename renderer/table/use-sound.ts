import { watch } from 'vue';
import { useSettings } from '../app/settings.ts';
import { fanfare, playNotes, type Note } from '../ui/sound/instruments.ts';
import { useGameLog } from './game-log.ts';
import { useStage } from './stage.ts';

/** Audio is suspended after this long without a new sound, so an idle app does no work. No sound lasts this long. */
const IDLE_MS = 4000;

let context: AudioContext | undefined;
let idleTimer: number | undefined;

/** Plays each animation's sound. Moves that are skipped or shown at instant speed have no animation, so are silent. */
export function useSound(): void {
  const settings = useSettings();
  const stage = useStage();

  function play(notes: Note[]): void {
    const { muted, volume, speed } = settings.values;
    if (muted || volume === 0 || speed === 'instant' || notes.length === 0) return;
    context ??= new AudioContext();
    void context.resume();
    // The volume is squared, because perceived loudness grows roughly as the square root of the gain.
    playNotes(context, notes, (volume / 100) ** 2);
    clearTimeout(idleTimer);
    idleTimer = window.setTimeout(() => context?.suspend(), IDLE_MS);
  }

  watch(
    () => stage.motion,
    (motion) => motion?.sound && play(motion.sound(motion.duration / 1000)),
  );
  useGameLog().onLive((event) => event.type === 'over' && play(fanfare()));
}
