import { useTimeoutFn } from '@vueuse/core';
import { onMounted, watch, type Ref } from 'vue';
import { useAttention } from '../app/attention.ts';
import { useSpeech } from './speech.ts';

/** A screen reader that is busy with a new screen misses a move of the focus that is undone sooner than this. */
const STEP_MS = 900;
/** While a screen reader names the table, all that a new screen has to say gathers into one message. */
const ARRIVING_MS = 1200;

type Place = Readonly<Ref<HTMLElement | null>>;

/**
 * Brings the focus to the table's frame when the screen opens or a dialog closes, by way of the playing area. Orca
 * follows the first move after its place has vanished in silence, and only on a second does it start to pass keys on.
 */
export function useWayIn(frame: Place, area: Place): void {
  const attention = useAttention();
  const speech = useSpeech();
  const { start } = useTimeoutFn(arrive, STEP_MS, { immediate: false });

  function arrive(): void {
    if (document.activeElement !== area.value) return;
    frame.value?.focus({ preventScroll: true });
    // On a busy machine this comes late, and speech must still follow the focus.
    speech.holdFor(ARRIVING_MS);
  }

  function enter(): void {
    // A player who was on a card, a die or an answer keeps that place.
    if (!area.value?.contains(document.activeElement)) area.value?.focus({ preventScroll: true });
    start();
    speech.holdFor(STEP_MS);
  }

  onMounted(enter);
  watch(
    () => attention.inDialog,
    (inDialog) => inDialog || enter(),
  );
}
