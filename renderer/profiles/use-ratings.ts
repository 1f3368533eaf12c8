import { computed, type ComputedRef } from 'vue';
import type { Ratings } from '../../electron/contract/index.ts';
import { call } from '../app/api.ts';
import { useQuery } from '../app/use-query.ts';

/** Gives what is known at once, and then what more the coach finds. */
export function useRatings(profileId: number): ComputedRef<Ratings | undefined> {
  const answers = (['ratings.current', 'ratings.checked', 'ratings.known'] as const).map((name) =>
    useQuery(() => call(name, { profileId })),
  );
  return computed(() => answers.find((answer) => answer.value)?.value);
}
