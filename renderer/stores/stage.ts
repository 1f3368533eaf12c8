import { defineStore } from 'pinia';
import { computed, ref, shallowRef, watch } from 'vue';
import type { Seat } from '../../electron/contract.ts';
import type { GameEvent } from '../../engine/events.ts';
import type { Frame, View } from '../../engine/view.ts';
import { durationOf } from '../table/pace.ts';
import { useAttention } from './attention.ts';
import { useJournal } from './journal.ts';
import { useSettings } from './settings.ts';

export interface Motion<Event = GameEvent> {
  id: number;
  event: Event;
  duration: number;
}

/**
 * The one animator, for live play and replay alike. Layout comes from `view`; `motion` only
 * decorates it, so it can be dropped at any moment.
 */
export const useStage = defineStore('stage', () => {
  const settings = useSettings();
  const journal = useJournal();
  const attention = useAttention();
  const seats = shallowRef<Seat[]>([]);
  const view = shallowRef<View>();
  const motion = shallowRef<Motion>();
  const paused = ref(false);
  /** The table also waits whenever it cannot be seen. */
  const held = computed(() => paused.value || attention.elsewhere);
  const busy = ref(false);

  let queue: Frame[] = [];
  let timer: number | undefined;
  let drained: (() => void) | undefined;
  let motionCount = 0;

  function stopMotion(): void {
    clearTimeout(timer);
    motion.value = undefined;
  }

  function showNext(hurried = false): void {
    stopMotion();
    while (queue.length > 0) {
      if (held.value && !hurried) return;
      const [frame] = queue.splice(0, 1);
      view.value = frame.view;
      journal.add(frame.event);
      const duration = hurried ? 0 : durationOf(frame.event, settings.values.speed);
      if (duration === 0) continue;
      motion.value = { id: ++motionCount, event: frame.event, duration };
      timer = window.setTimeout(() => showNext(), duration);
      return;
    }
    busy.value = false;
    drained?.();
  }

  /** Resolves when the last frame has been shown, or the table has been cleared. */
  function play(frames: Frame[]): Promise<void> {
    finish();
    queue = [...frames];
    busy.value = true;
    return new Promise((resolve) => {
      drained = resolve;
      showNext();
    });
  }

  /** Jumps to the last frame. */
  function finish(): void {
    showNext(true);
  }

  /** Drops whatever is under way, and shows this instead. */
  function cutTo(next: View | undefined, past: GameEvent[] = []): void {
    queue = [];
    finish();
    view.value = next;
    journal.restart(past);
  }

  function motionOf<Type extends GameEvent['type']>(type: Type): Motion<GameEvent & { type: Type }> | undefined {
    return motion.value?.event.type === type ? (motion.value as Motion<GameEvent & { type: Type }>) : undefined;
  }

  function nameOf(seat: number): string {
    return seats.value[seat]?.name ?? '';
  }

  watch(held, () => busy.value && !motion.value && showNext());
  watch(
    () => settings.values.speed,
    () => busy.value && showNext(),
  );

  return { seats, view, motion, paused, held, busy, play, finish, cutTo, motionOf, nameOf };
});
