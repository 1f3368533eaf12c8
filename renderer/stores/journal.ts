import { defineStore } from 'pinia';
import { markRaw, ref } from 'vue';
import type { GameEvent } from '../../engine/events.ts';
import type { SkipSummary } from '../table/skip-summary.ts';

export interface Entry {
  id: number;
  event: GameEvent | SkipSummary;
  /** False for the past of a resumed game and for what a skip passed over. */
  live: boolean;
}

const LONGEST_LOG = 120;

function isWorthALine(event: Entry['event']): boolean {
  return event.type !== 'turn' && !(event.type === 'declined' && event.question === 'two-dice');
}

/** What the table has shown so far, the newest first. It keeps events, not words, so the language can change. */
export const useJournal = defineStore('journal', () => {
  const entries = ref<Entry[]>([]);
  let count = 0;

  function addAll(events: Entry['event'][], live: boolean): void {
    const added = events.filter(isWorthALine).map((event) => markRaw({ id: ++count, event, live }));
    entries.value = markRaw([...added.reverse(), ...entries.value].slice(0, LONGEST_LOG));
  }

  function add(event: Entry['event']): void {
    addAll([event], true);
  }

  function addUnseen(events: GameEvent[]): void {
    addAll(events, false);
  }

  function restart(past: GameEvent[]): void {
    entries.value = [];
    addUnseen(past);
  }

  return { entries, add, addUnseen, restart };
});
