import { onScopeDispose, type ShallowRef } from 'vue';
import type { Review } from '../../engine/records/review.ts';
import { call, CallError } from '../app/api.ts';
import { useQuery } from '../app/use-query.ts';

/** Null for a game that cannot be reviewed: one still in play, or a damaged one, which its screen reports. */
export function useReview(gameId: number): ShallowRef<Review | null | undefined> {
  onScopeDispose(() => void call('review.cancel', { gameId }));
  return useQuery(() =>
    call('review.game', { gameId }).catch((error) => {
      if (error instanceof CallError && error.fault.code !== 'unexpected') return null;
      throw error;
    }),
  );
}
