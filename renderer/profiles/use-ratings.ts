import { computed, type ComputedRef } from 'vue';
import type { ProfileRating } from '../../electron/contract/index.ts';
import { call } from '../app/api.ts';
import { useQuery } from '../app/use-query.ts';

/** What is known at once, and then the same with any games that the coach had yet to review. */
export function useRatings(profileId: number): ComputedRef<ProfileRating[] | undefined> {
  const known = useQuery(() => call('ratings.known', { profileId }));
  const current = useQuery(() => call('ratings.current', { profileId }));
  return computed(() => current.value ?? known.value);
}
