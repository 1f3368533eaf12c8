import { createEventHook } from '@vueuse/core';
import { defineStore } from 'pinia';
import { computed, shallowRef } from 'vue';
import type { GameEvent, OverEvent } from '../../engine/core/events.ts';
import type { View } from '../../engine/core/view.ts';
import type { EventEffects } from './effects.ts';
import type { TableUi } from './game-ui.ts';

/** A skip summary describes the play that the player chose to skip. */
export interface SkipSummary {
  type: 'skipped';
  from: View;
  to: View;
  /** This counts the skipped events of each kind that the game lists in `tallies`. */
  counts: Record<string, number>;
  /** This is true if the skip began with the mover leaving their moves to a plain rule. */
  isPlayOut: boolean;
}

/** This event is logged when a friendly game has gone back to a seat's last move. */
export interface TakenBack {
  type: 'takenBack';
  seat: number;
}

export function startSummary(view: View, isPlayOut = false): SkipSummary {
  return { type: 'skipped', from: view, to: view, counts: {}, isPlayOut };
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

/** An entry is one line of the log: a turn, the rest of an interrupted turn, or an event outside any turn. */
export interface Entry {
  id: number;
  isTurn: boolean;
  events: GameEvent[];
}

export const isOverEvent = (event: GameEvent): event is OverEvent => event.type === 'over';
export const isSkip = (event: GameEvent): event is SkipSummary => event.type === 'skipped';
export const isTakenBack = (event: GameEvent): event is TakenBack => event.type === 'takenBack';
export const hasSeat = (event: GameEvent): event is GameEvent & { seat: number } => 'seat' in event;

const LONGEST_LOG = 60;

/** This store holds the log, newest entry first. It keeps events instead of text, so that the language can change. */
export const useGameLog = defineStore('gameLog', () => {
  const entries = shallowRef<Entry[]>([]);
  /** These are the events logged so far for the current turn. */
  const turn = computed(() => entries.value.find(({ isTurn }) => isTurn)?.events ?? []);
  const live = createEventHook<[GameEvent]>();
  let count = 0;
  /** The open game supplies this function, which tells the log which events begin a turn. */
  let effectsOf: (event: GameEvent) => EventEffects = () => ({ ms: 0 });

  /** Logs events without calling the `onLive` listeners. It is used for a resumed game's past and for skipped play. */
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

  /** A listener is removed automatically when the component that added it is unmounted. */
  const onLive = live.on;

  return { entries, turn, add, addUnseen, restart, onLive };
});
