/** Gives the date as YYYY-MM-DD, in the player's time zone. */
export function localDay(time: number, daysLater = 0): string {
  // Deleting the unset TZ makes Node read the system's time zone again, instead of keeping the one it started in.
  if (process.env.TZ === undefined) delete process.env.TZ;
  const date = new Date(time);
  date.setDate(date.getDate() + daysLater);
  return [date.getFullYear(), date.getMonth() + 1, date.getDate()]
    .map((part) => String(part).padStart(2, '0'))
    .join('-');
}

/** Gives the number of days from 1 January 1970 to the date. */
export const dayNumber = (day: string): number => Date.parse(day) / 86_400_000;
