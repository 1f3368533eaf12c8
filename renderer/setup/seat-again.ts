import type { LastTable } from '../../electron/contract/index.ts';

/**
 * The last table's seats, for whoever is playing now. They take over from the profile that set it up, unless they
 * sit there already. A deleted profile's seat is left undefined.
 */
export function seatAgain(
  { hostId, seats }: LastTable,
  currentId: number | undefined,
  profileIds: number[],
): (LastTable['seats'][number] | undefined)[] {
  const takesOver = currentId !== undefined && !seats.some(({ who }) => who === currentId);
  return seats.map(({ who, guestName }) => {
    if (takesOver && who === hostId) return { who: currentId, guestName };
    return typeof who === 'number' && !profileIds.includes(who) ? undefined : { who, guestName };
  });
}
