/** As YYYY-MM-DD, in the player's time zone. */
export function localDay(time: number, daysLater = 0): string {
  // Node keeps the time zone that it started in, and looks again only when this variable is set or deleted.
  if (process.env.TZ === undefined) delete process.env.TZ;
  const date = new Date(time);
  date.setDate(date.getDate() + daysLater);
  return [date.getFullYear(), date.getMonth() + 1, date.getDate()]
    .map((part) => String(part).padStart(2, '0'))
    .join('-');
}

/** Days since 1970. */
export const dayNumber = (day: string): number => Date.parse(day) / 86_400_000;
