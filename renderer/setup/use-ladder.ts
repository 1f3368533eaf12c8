import type { ShallowRef } from 'vue';
import { useRoute } from 'vue-router';
import type { Ladder } from '../../electron/contract/index.ts';
import { OPPONENTS } from '../../electron/contract/values.ts';
import type { GameId } from '../../engine/core/codes.ts';
import { call } from '../app/api.ts';
import { useProfiles } from '../app/profiles.ts';
import { useQuery } from '../app/use-query.ts';
import type { SeatDraft } from './seats.ts';

/** The ladder of the first profile at the table. An opponent that the address asks for takes the computer's seat. */
export function useLadder(game: GameId, drafts: SeatDraft[]): ShallowRef<Ladder | undefined> {
  const { query } = useRoute();
  const asked = OPPONENTS.find((opponent) => opponent === query.opponent);
  if (asked) (drafts.find(({ who }) => OPPONENTS.some((opponent) => opponent === who)) ?? drafts[1]).who = asked;
  return useQuery(async () => {
    const profileId = drafts.map(({ who }) => who).find((who) => typeof who === 'number') ?? useProfiles().current?.id;
    return profileId ? call('ladder.open', { profileId, game }) : undefined;
  });
}
