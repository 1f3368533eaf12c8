import { createEventHook } from '@vueuse/core';
import { defineStore } from 'pinia';
import { shallowRef } from 'vue';
import type { GameEvent } from '../../engine/core/events.ts';
import type { Beat } from '../table/beat.ts';

export interface Entry {
  id: number;
  event: GameEvent;
  routine: boolean;
}

const LONGEST_LOG = 120;

/** What the table has shown so far, the newest first. It keeps events, not words, so the language can change. */
export const useJournal = defineStore('journal', () => {
  const entries = shallowRef<Entry[]>([]);
  const live = createEventHook<[GameEvent]>();
  let count = 0;
  /** The game on the stage says what is worth a line. */
  let beatOf: (event: GameEvent) => Beat = () => ({ ms: 0 });

  /** For the past of a resumed game, and for what a skip passed over. Nobody is told. */
  function addUnseen(events: GameEvent[]): void {
    const added = events.flatMap((event) => {
      const { line } = beatOf(event);
      return line === 'none' ? [] : { id: ++count, event, routine: line === 'routine' };
    });
    entries.value = [...added.reverse(), ...entries.value].slice(0, LONGEST_LOG);
  }

  function add(event: GameEvent): void {
    if (beatOf(event).line === 'none') return;
    addUnseen([event]);
    void live.trigger(event);
  }

  function restart(past: GameEvent[], beats: typeof beatOf): void {
    beatOf = beats;
    entries.value = [];
    addUnseen(past);
  }

  /** The listener is dropped with the component that added it. */
  const onLive = live.on;

  return { entries, add, addUnseen, restart, onLive };
});
