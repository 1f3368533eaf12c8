import { createEventHook } from '@vueuse/core';
import { defineStore } from 'pinia';
import { shallowRef } from 'vue';
import type { GameEvent } from '../../engine/events.ts';
import type { SkipSummary } from '../table/skip-summary.ts';

export interface Entry {
  id: number;
  event: GameEvent | SkipSummary;
}

const LONGEST_LOG = 120;

function isWorthALine(event: Entry['event']): boolean {
  return event.type !== 'turn' && !(event.type === 'declined' && event.question === 'two-dice');
}

/** What the table has shown so far, the newest first. It keeps events, not words, so the language can change. */
export const useJournal = defineStore('journal', () => {
  const entries = shallowRef<Entry[]>([]);
  const live = createEventHook<[Entry['event']]>();
  let count = 0;

  /** For the past of a resumed game, and for what a skip passed over. Nobody is told. */
  function addUnseen(events: Entry['event'][]): void {
    const added = events.filter(isWorthALine).map((event) => ({ id: ++count, event }));
    entries.value = [...added.reverse(), ...entries.value].slice(0, LONGEST_LOG);
  }

  function add(event: Entry['event']): void {
    if (!isWorthALine(event)) return;
    addUnseen([event]);
    void live.trigger(event);
  }

  function restart(past: GameEvent[]): void {
    entries.value = [];
    addUnseen(past);
  }

  /** The listener is dropped with the component that added it. */
  const onLive = live.on;

  return { entries, add, addUnseen, restart, onLive };
});
