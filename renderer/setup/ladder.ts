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
    const isForTwo = seats.value.length === 2;
    if (!profileId || !hasChoices) return undefined;
    const ladder = await call('ratings.ladder', { profileId, game, rules: JSON.stringify(rules.value) });
    // Ratings hold only in games for two, so a larger table shows nothing but the marks.
    const { beaten, beatenInMatch } = ladder;
    return { profileId, ...(isForTwo ? ladder : { beaten, beatenInMatch }) };
  });
}

export function formatLevel(opponent: Opponent, ladder?: Ladder): string {
  return labels(t(`opponent.${opponent}.level`), ladder?.characters?.[opponent]?.toString());
}
