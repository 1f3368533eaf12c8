import { useTimeoutFn } from '@vueuse/core';
import { onMounted, watch, type Ref } from 'vue';
import { useAttention } from '../app/attention.ts';

/** This is long enough for a screen reader to be told of each move of the focus, and shorter than speech is gathered. */
const STEP_MS = 200;

type Place = Readonly<Ref<HTMLElement | null>>;

/**
 * Brings the focus to the table's frame when the screen opens or a dialog closes, by way of the playing area. Orca
 * follows the first move after its place has vanished in silence, and only on a second does it start to pass keys on.
 */
export function useWayIn(frame: Place, area: Place): void {
  const attention = useAttention();
  const { start } = useTimeoutFn(
    () => document.activeElement === area.value && frame.value?.focus({ preventScroll: true }),
    STEP_MS,
    { immediate: false },
  );

  function enter(): void {
    // A player who was on a card, a die or an answer keeps that place.
    if (!area.value?.contains(document.activeElement)) area.value?.focus({ preventScroll: true });
    start();
  }

  onMounted(enter);
  watch(
    () => attention.inDialog,
    (inDialog) => inDialog || enter(),
  );
}
