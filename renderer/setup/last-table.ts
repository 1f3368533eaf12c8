// The set-up screen starts from the table at which the game was last played.
import type { LastTable } from '../../electron/contract/index.ts';
import { OPPONENTS } from '../../electron/contract/values.ts';
import type { GameId } from '../../engine/core/codes.ts';
import type { Variant, VariantName } from '../../engine/core/variants.ts';
import { call } from '../app/api.ts';
import { useProfiles } from '../app/profiles.ts';
import { useSettings } from '../app/settings.ts';
import type { SeatDraft } from './seats.ts';

/**
 * Returns the last table's seats. The current profile replaces the profile that set that table up, unless it already
 * has a seat there. A deleted profile's seat is left undefined.
 */
export function seatAgain(
  { hostId, seats }: LastTable,
  currentId: number | undefined,
  profileIds: number[],
): (LastTable['seats'][number] | undefined)[] {
  const takesOver = currentId !== undefined && !seats.some(({ who }) => who === currentId);
  return seats.map((seat) => {
    const { who } = seat;
    if (takesOver && who === hostId) return { ...seat, who: currentId };
    return typeof who === 'number' && !profileIds.includes(who) ? undefined : { ...seat };
  });
}

/** There is a draft for every seat of the largest table, so that changing the size loses none. */
export function recallSeats(game: GameId): { count: number; drafts: SeatDraft[] } {
  const { boot, values } = useSettings();
  const { all, current } = useProfiles();
  const { seatCounts } = boot.games[game].variant ?? boot.games[game];
  const last = values.lastTables[game];
  const profileIds = all.map(({ id }) => id);
  const recalled = last ? seatAgain(last, current?.id, profileIds) : [];
  const host = current && !recalled.some((draft) => draft?.who === current.id) ? current.id : 'guest';
  const usual = (seat: number): SeatDraft => ({
    who: seat === 0 ? host : seat === 1 && boot.games[game].hasChoices ? 'otter' : OPPONENTS[seat % OPPONENTS.length],
    guestName: '',
  });
  return {
    count: seatCounts.includes(recalled.length) ? recalled.length : seatCounts[0],
    drafts: Array.from({ length: Math.max(...seatCounts) }, (_, seat) => recalled[seat] ?? usual(seat)),
  };
}

/**
 * Says whether the set-up starts at the variant. A variant for everyone gives way only to the profile's own choice.
 * Any other is for newcomers, and someone who played before there was a choice keeps the standard rules.
 */
export function startsAtVariant(
  { name, forEveryone }: Variant,
  last: LastTable | undefined,
  { profileId, hasPlayed }: { profileId: number | null; hasPlayed: boolean },
): boolean {
  const isNewToChoice = forEveryone ? last?.hostId !== profileId : !hasPlayed;
  return isNewToChoice || (last?.[name] ?? forEveryone);
}

export async function recallVariant(game: GameId): Promise<boolean> {
  const { boot, values } = useSettings();
  const { current } = useProfiles();
  const { variant } = boot.games[game];
  if (!variant) return false;
  const { games } = await call('games.history', { profileId: current?.id, game });
  return startsAtVariant(variant, values.lastTables[game], {
    profileId: current?.id ?? null,
    hasPlayed: games.length > 0,
  });
}

export function rememberTable(
  game: GameId,
  drafts: SeatDraft[],
  options: Pick<LastTable, VariantName | 'winsNeeded'>,
): Promise<void> {
  const settings = useSettings();
  const seats = drafts.map(({ who, guestName, strength }) => ({
    who,
    guestName: who === 'guest' ? guestName : '',
    strength,
  }));
  const table = { hostId: useProfiles().current?.id ?? null, seats, ...options };
  return settings.change({ lastTables: { ...settings.values.lastTables, [game]: table } });
}
