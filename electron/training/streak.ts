import type { Streak } from '../contract/training.ts';
import type { ZonedDay } from '../database/dailies.ts';
import { dayNumber } from './local-day.ts';

const HALF_THE_WORLD_MINUTES = 12 * 60;

/** Whoever crosses the date line westward has a day less to play in. */
function follows(earlier: ZonedDay, later: ZonedDay): boolean {
  const lostDay = later.minutesEast - earlier.minutesEast >= HALF_THE_WORLD_MINUTES;
  return dayNumber(later.day) - dayNumber(earlier.day) <= (lostDay ? 2 : 1);
}

/** Worked out from the days alone, in order, so a clock that is put right brings a streak back. */
export function streakOf(days: ZonedDay[], today: ZonedDay): Streak {
  const runs: ZonedDay[][] = [];
  days.forEach((day, index) => {
    if (index > 0 && follows(days[index - 1], day)) runs[runs.length - 1].push(day);
    else runs.push([day]);
  });
  const current = runs.findLast(
    (run) => dayNumber(run[0].day) <= dayNumber(today.day) + 1 && follows(run[run.length - 1], today),
  );
  return { days: current?.length ?? 0, longest: runs.reduce((most, run) => Math.max(most, run.length), 0) };
}
