import { defineStore } from 'pinia';
import { computed, ref, shallowRef, watch } from 'vue';
import type { Seat } from '../../electron/contract/index.ts';
import type { Noun } from '../../electron/locales/noun.ts';
import type { Outlook } from '../../engine/coach/outlook.ts';
import type { GameEvent } from '../../engine/core/events.ts';
import type { Step } from '../../engine/core/step.ts';
import type { Frame, View } from '../../engine/core/view.ts';
import { useAttention } from '../app/attention.ts';
import { seatName } from '../app/names.ts';
import { useSettings } from '../app/settings.ts';
import { countEffects, isCount, type Count } from './count.ts';
import { durationOf, type EventEffects } from './effects.ts';
import { isOverEvent, isSkip, isTakenBack, useGameLog } from './game-log.ts';
import type { TableUi } from './game-ui.ts';

export interface Motion<Event = GameEvent> extends Pick<EventEffects, 'sound' | 'moment' | 'cues'> {
  id: number;
  event: Event;
  duration: number;
}

/** A mark is one of the coach's options, which the table draws on the card or square where it would be played. */
export interface Mark {
  step: Step;
  label: string;
  chance: string;
  isAdvised: boolean;
  isPlayed: boolean;
  /** This is true if the player only tried the move out, and did not play it in the real game. */
  isTried: boolean;
}

/**
 * This store animates both live play and replays. The table's layout depends only on `view`, and `motion` only adds
 * animation to it, so an animation can be cancelled at any moment.
 */
export const useStage = defineStore('stage', () => {
  const settings = useSettings();
  const gameLog = useGameLog();
  const attention = useAttention();
  const ui = shallowRef<TableUi>();
  const seats = shallowRef<Seat[]>([]);
  const view = shallowRef<View>();
  const motion = shallowRef<Motion>();
  const marks = shallowRef<Mark[]>([]);
  /** The table shades its squares by the outlook, if its game has any use for one. */
  const outlook = shallowRef<Outlook>();
  const count = shallowRef<Count>();
  const paused = ref(false);
  /** Animation waits while the game is paused, and also while the player cannot see the table. */
  const held = computed(() => paused.value || attention.elsewhere);
  const busy = ref(false);

  let queue: Frame[] = [];
  let timer: number | undefined;
  let drained: (() => void) | undefined;
  let motionCount = 0;
  /** This holds an event that is not logged until its animation ends, so that the log does not spoil the result. */
  let untold: GameEvent | undefined;

  function effectsOf(event: GameEvent, after?: View): EventEffects {
    if (isCount(event)) return countEffects(event);
    if (isOverEvent(event) || isSkip(event) || isTakenBack(event) || !ui.value) return { ms: 0, turn: 'apart' };
    return ui.value.effectsOf(event, after);
  }

  function stopMotion(): void {
    clearTimeout(timer);
    motion.value = undefined;
    if (untold) gameLog.add(untold);
    untold = undefined;
  }

  function showNext(hurried = false): void {
    stopMotion();
    while (queue.length > 0) {
      if (held.value && !hurried) return;
      const [frame] = queue.splice(0, 1);
      view.value = frame.view;
      const effects = effectsOf(frame.event, frame.view);
      const duration = hurried ? 0 : durationOf(effects, settings.values.speed);
      if (isCount(frame.event)) count.value = frame.event;
      else if (effects.suspense && duration > 0) untold = frame.event;
      else gameLog.add(frame.event);
      if (duration === 0) continue;
      motion.value = { ...effects, id: ++motionCount, event: frame.event, duration };
      timer = window.setTimeout(() => showNext(), duration);
      return;
    }
    busy.value = false;
    drained?.();
  }

  /** Animates the frames. The promise resolves when the last one has been shown, or the table has been cleared. */
  function play(frames: Frame[]): Promise<void> {
    finish();
    queue = [...frames];
    busy.value = true;
    return new Promise((resolve) => {
      drained = resolve;
      showNext();
    });
  }

  /** Skips the remaining animation and jumps to the last frame. */
  function finish(): void {
    showNext(true);
  }

  /** Skips the animation when the player clicks or presses a key, unless the game is paused. */
  function hurry(): void {
    if (!paused.value) finish();
  }

  /** Cancels any animation, shows the view `next` at once, and restarts the log with the events in `past`. */
  function cutTo(next: View | undefined, past: GameEvent[] = []): void {
    queue = [];
    finish();
    view.value = next;
    count.value = undefined;
    gameLog.restart(past, effectsOf);
  }

  function nameOf(seat: number): Noun {
    return seatName(seats.value[seat] ?? { name: '', profileId: null, computer: null });
  }

  /** The table lights the seat on turn or, once the game is over, the seat that the count points to. */
  function isLit(seat: number): boolean {
    return seat === (count.value ? count.value.litSeat : view.value?.mover);
  }

  watch(held, () => busy.value && !motion.value && showNext());
  watch(
    () => settings.values.speed,
    () => busy.value && showNext(),
  );

  return {
    ui,
    seats,
    view,
    motion,
    marks,
    outlook,
    count,
    paused,
    held,
    busy,
    play,
    finish,
    hurry,
    cutTo,
    effectsOf,
    nameOf,
    isLit,
  };
});

type MotionOf<Event extends GameEvent> = <Type extends Event['type']>(
  type: Type,
) => Motion<Event & { type: Type }> | undefined;

/** Returns a function that gives the current animation if its event has the requested type. */
export function useMotion<Event extends GameEvent>(): MotionOf<Event> {
  const stage = useStage();
  return ((type) => (stage.motion?.event.type === type ? stage.motion : undefined)) as MotionOf<Event>;
}
