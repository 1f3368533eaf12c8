import { computed, reactive, ref, type ComputedRef, type Ref } from 'vue';
import { useRoute } from 'vue-router';
import { CHARACTERS } from '../../electron/contract/values.ts';
import type { GameId } from '../../engine/core/codes.ts';
import { useSettings } from '../app/settings.ts';
import { recallSeats } from './last-table.ts';
import { LARGEST_BY_HAND } from './seat-places.ts';
import type { SeatDraft } from './seats.ts';

interface Seats {
  seats: ComputedRef<SeatDraft[]>;
  count: Ref<number>;
  /** The chosen rules seat these numbers of players. */
  seatCounts: ComputedRef<readonly number[]>;
  /** The table grows or shrinks by this many seats at a time, which is 0 if it cannot. */
  addable: ComputedRef<number>;
  removable: ComputedRef<number>;
  give: (seat: number, draft: SeatDraft) => void;
  remove: (seat: number) => void;
}

/** Holds who sits at the table. It starts as the last table, with any opponent that the URL asks for. */
export function useSeats(game: GameId, isVariant: Ref<boolean | undefined>): Seats {
  const recalled = recallSeats(game);
  const [drafts, count] = [reactive(recalled.drafts), ref(recalled.count)];
  const facts = useSettings().boot.games[game];
  const seatCounts = computed(() => ((isVariant.value !== false && facts.variant) || facts).seatCounts);
  const { query } = useRoute();
  const asked = CHARACTERS.find((opponent) => opponent === query.opponent);
  const firstComputer = drafts.slice(0, count.value).findIndex(({ who }) => CHARACTERS.some((each) => each === who));
  if (asked) drafts[firstComputer < 0 ? 1 : firstComputer] = { who: asked, guestName: '' };

  function seatsTo(direction: 1 | -1): number {
    const sizes = seatCounts.value.filter((size) => size <= LARGEST_BY_HAND);
    const size: number | undefined = sizes[sizes.indexOf(count.value) + direction];
    return size && sizes.includes(count.value) ? Math.abs(size - count.value) : 0;
  }
  const [addable, removable] = [computed(() => seatsTo(1)), computed(() => seatsTo(-1))];

  /** A profile has only one seat, so one that is seated elsewhere changes places with this seat's player. */
  function give(seat: number, draft: SeatDraft): void {
    const former = drafts.findIndex(({ who }) => typeof who === 'number' && who === draft.who);
    if (former >= 0) drafts[former] = drafts[seat];
    drafts[seat] = draft;
    if (seat === count.value) count.value += addable.value;
  }

  function remove(seat: number): void {
    drafts.push(...drafts.splice(seat, 1));
    count.value -= removable.value;
  }

  return { seats: computed(() => drafts.slice(0, count.value)), count, seatCounts, addable, removable, give, remove };
}
