import { useIntervalFn } from '@vueuse/core';

/** Calls back when the date on the player's wall changes. It polls, since sleep and travel would defeat a timer. */
export function onNewDay(callback: () => unknown): void {
  let day = new Date().toDateString();
  useIntervalFn(() => {
    const before = day;
    day = new Date().toDateString();
    if (day !== before) callback();
  }, 1000);
}
