import { createEventHook } from '@vueuse/core';
import { defineStore } from 'pinia';
import { computed, shallowRef } from 'vue';
import type { GameEvent, OverEvent } from '../../engine/core/events.ts';
import type { View } from '../../engine/core/view.ts';
import type { EventEffects } from './effects.ts';
import type { TableUi } from './game-ui.ts';

/** What happened while the player was not looking. */
export interface SkipSummary {
  type: 'skipped';
  from: View;
  to: View;
  /** One for each of the game's tallies. */
  counts: Record<string, number>;
}

export function startSummary(view: View): SkipSummary {
  return { type: 'skipped', from: view, to: view, counts: {} };
}

export function extendSummary(
  summary: SkipSummary,
  events: GameEvent[],
  to: View,
  tallies: TableUi['tallies'] = {},
): SkipSummary {
  const counts = { ...summary.counts };
  for (const [name, isCounted] of Object.entries(tallies))
    counts[name] = (counts[name] ?? 0) + events.filter(isCounted).length;
  return { ...summary, to, counts };
}

/** One line of the log: a turn, the rest of an interrupted one, or one event that belongs to none. */
export interface Entry {
  id: number;
  isTurn: boolean;
  events: GameEvent[];
}

export const isOverEvent = (event: GameEvent): event is OverEvent => event.type === 'over';
export const isSkip = (event: GameEvent): event is SkipSummary => event.type === 'skipped';
export const hasSeat = (event: GameEvent): event is GameEvent & { seat: number } => 'seat' in event;

const LONGEST_LOG = 60;

/** What the table has shown so far, the newest first. It keeps events, not words, so the language can change. */
export const useGameLog = defineStore('gameLog', () => {
  const entries = shallowRef<Entry[]>([]);
  /** What has been told of the turn under way. */
  const turn = computed(() => entries.value.find(({ isTurn }) => isTurn)?.events ?? []);
  const live = createEventHook<[GameEvent]>();
  let count = 0;
  /** The current game's effects say where its turns begin. */
  let effectsOf: (event: GameEvent) => EventEffects = () => ({ ms: 0 });

  /** For the past of a resumed game, and for what a skip passed over. Listeners are not called. */
  function addUnseen(events: GameEvent[]): void {
    const log = [...entries.value];
    for (const event of events) {
      const { turn: place, line } = effectsOf(event);
      if (!place && log[0]?.isTurn) log[0] = { ...log[0], events: [...log[0].events, event] };
      else if (place || line !== 'none') {
        // The rest of a turn that was interrupted, as by a skip, gets a new line, so that the log stays in order.
        const isTurn = place ? place === 'opens' : log.some((entry) => entry.isTurn);
        log.unshift({ id: ++count, isTurn, events: [event] });
      }
      log.splice(LONGEST_LOG);
    }
    entries.value = log;
  }

  function add(event: GameEvent): void {
    addUnseen([event]);
    if (effectsOf(event).line !== 'none') void live.trigger(event);
  }

  function restart(past: GameEvent[], effects: typeof effectsOf): void {
    effectsOf = effects;
    entries.value = [];
    addUnseen(past);
  }

  /** The listener is dropped with the component that added it. */
  const onLive = live.on;

  return { entries, turn, add, addUnseen, restart, onLive };
});
