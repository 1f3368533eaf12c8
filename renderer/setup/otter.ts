import type { OtterOffer } from '../../electron/contract/index.ts';
import type { GameId } from '../../engine/core/codes.ts';
import type { HouseRules } from '../../engine/core/house-rules.ts';
import { call } from '../app/api.ts';
import { labels, t } from '../app/i18n.ts';
import type { SeatDraft } from './seats.ts';

/** Asks what the Otter would be at this table. The answer is null if it does not play there. */
export function askOtter(
  game: GameId,
  rules: HouseRules,
  seats: SeatDraft[],
  seatCount = seats.length,
): Promise<OtterOffer | null> {
  const profileIds = seats.flatMap(({ who }) => (typeof who === 'number' ? who : []));
  return call('play.otter', { game, houseRules: { ...rules }, seatCount, profileIds });
}

export const inRange = (strength: number, { least, most }: OtterOffer): number =>
  Math.min(most, Math.max(least, strength));

// Fits the Otters to a table whose rules or size may have changed. Where the Otter does not play, the Crab stands in. The
// drafts are left alone, so that the Otter comes back with a table that suits it.
export function withOttersFitted(seats: SeatDraft[], offer: OtterOffer | null | undefined): SeatDraft[] {
  return seats.map((seat) => {
    if (seat.who !== 'otter' || offer === undefined) return seat;
    if (offer === null) return { who: 'crab', guestName: '' };
    return seat.strength === undefined ? seat : { ...seat, strength: inRange(seat.strength, offer) };
  });
}

/** Says what the Otter's rating is, and where it comes from: "Your level · 1640". */
export function formatOtter(strength: number | undefined, offer: OtterOffer): string {
  return labels(
    t(strength === undefined ? `otter.basis.${offer.basis}` : 'otter.set'),
    String(strength ?? offer.rating),
  );
}
