// Months are laid out in UTC, where every day has 24 hours.
import { useIntervalFn } from '@vueuse/core';
import { ref, type Ref } from 'vue';

/** Returns the start, in UTC, of the month that is `months` after the player's current month. */
export function monthFromNow(months: number, now: Date): Date {
  return new Date(Date.UTC(now.getFullYear(), now.getMonth() + months));
}

export const dayOf = (date: Date): string => date.toISOString().slice(0, 10);

/** Returns the month as whole weeks that start on `firstDay` (Monday is 1), padded with days of the adjacent months. */
export function weeksOf(month: Date, firstDay: number): Date[][] {
  const [year, index] = [month.getUTCFullYear(), month.getUTCMonth()];
  const before = (month.getUTCDay() + 7 - firstDay) % 7;
  const days = new Date(Date.UTC(year, index + 1, 0)).getUTCDate();
  return Array.from({ length: Math.ceil((before + days) / 7) }, (_, week) =>
    Array.from({ length: 7 }, (_, weekday) => new Date(Date.UTC(year, index, 7 * week + weekday + 1 - before))),
  );
}

/** Tracks today's local date. The date is polled, since sleep or a change of time zone would upset a midnight timer. */
export function useToday(): Ref<string> {
  const today = ref(new Date().toDateString());
  useIntervalFn(() => (today.value = new Date().toDateString()), 1000);
  return today;
}
