import { onScopeDispose, type ShallowRef } from 'vue';
import type { GameSummary } from '../../electron/contract/index.ts';
import type { Review } from '../../engine/records/review.ts';
import { call, CallError } from '../app/api.ts';
import { useQuery } from '../app/use-query.ts';
import { readRulesKey } from '../games/format-rules.ts';
import { GAME_UIS } from '../games/index.ts';
import { setCurrentGame } from '../table/current-game.ts';

/** Loads a screen's saved game and makes it the current game, so that messages are worded for its rules. */
export function useSummary(gameId: number): ShallowRef<GameSummary | undefined> {
  const summary = useQuery(() => call('games.summary', { gameId }));
  setCurrentGame(
    () => summary.value && { game: GAME_UIS[summary.value.game], rules: readRulesKey(summary.value.rules) },
  );
  return summary;
}

/** Loads the coach's review. The result is null for a game that is still in play or is damaged. */
export function useReview(gameId: number): ShallowRef<Review | null | undefined> {
  onScopeDispose(() => void call('review.cancel', { gameId }));
  return useQuery(() =>
    call('review.game', { gameId }).then(
      (json) => JSON.parse(json) as Review,
      (error) => {
        if (error instanceof CallError && error.fault.code !== 'unexpected') return null;
        throw error;
      },
    ),
  );
}
