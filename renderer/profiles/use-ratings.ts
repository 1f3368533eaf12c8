import { computed, type ComputedRef } from 'vue';
import type { Ratings } from '../../electron/contract/index.ts';
import { call } from '../app/api.ts';
import { useQuery } from '../app/use-query.ts';

/** Returns the stored ratings at once, and replaces them as the coach finishes reviewing more games. */
export function useRatings(profileId: number): ComputedRef<Ratings | undefined> {
  const answers = (['ratings.current', 'ratings.checked', 'ratings.known'] as const).map((name) =>
    useQuery(() => call(name, { profileId })),
  );
  return computed(() => answers.find((answer) => answer.value)?.value);
}
