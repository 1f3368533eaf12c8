import type { Ref, ShallowRef } from 'vue';
import type { Ladder } from '../../electron/contract/index.ts';
import type { Opponent } from '../../engine/core/bot.ts';
import type { GameId } from '../../engine/core/codes.ts';
import type { HouseRules } from '../../engine/core/house-rules.ts';
import { call } from '../app/api.ts';
import { labels, t } from '../app/i18n.ts';
import { useProfiles } from '../app/profiles.ts';
import { useSettings } from '../app/settings.ts';
import { useQuery } from '../app/use-query.ts';
import type { SeatDraft } from './seats.ts';

export type ShownLadder = Ladder & { profileId: number };

/** Loads the ladder of the current profile, or of the first seated profile if the current one has no seat. */
export function useLadder(
  game: GameId,
  seats: Ref<SeatDraft[]>,
  rules: Ref<HouseRules>,
): ShallowRef<ShownLadder | undefined> {
  const { hasChoices } = useSettings().boot.games[game];
  return useQuery(async () => {
    const currentId = useProfiles().current?.id;
    const seated = seats.value.flatMap(({ who }) => (typeof who === 'number' ? who : []));
    const profileId = seated.find((id) => id === currentId) ?? seated.at(0) ?? currentId;
    // Ratings hold only in games for two.
    if (!profileId || !hasChoices || seats.value.length !== 2) return undefined;
    return { profileId, ...(await call('ratings.ladder', { profileId, game, rules: JSON.stringify(rules.value) })) };
  });
}

export function formatLevel(opponent: Opponent, ladder?: Ladder): string {
  return labels(t(`opponent.${opponent}.level`), ladder?.characters?.[opponent]?.toString());
}
