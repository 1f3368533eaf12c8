/** As YYYY-MM-DD, by the calendar on the player's wall. */
export function localDay(time: number, daysLater = 0): string {
  const date = new Date(time);
  date.setDate(date.getDate() + daysLater);
  return [date.getFullYear(), date.getMonth() + 1, date.getDate()]
    .map((part) => String(part).padStart(2, '0'))
    .join('-');
}
