import { computed, onWatcherCleanup, shallowReactive, watch, type ComputedRef } from 'vue';
import type { ListedGame } from '../../electron/contract/index.ts';
import { call } from '../app/api.ts';

/** Games are asked for a few at a time, so that the top of a list fills in first. */
const GAMES_AT_ONCE = 5;

/** Returns the games at once, and fills in their figures as the coach reviews them. */
export function useFigures(listed: () => ListedGame[], profileId?: number): ComputedRef<ListedGame[]> {
  const reviewed = shallowReactive(new Map<number, ListedGame>());
  const games = computed(() => listed().map((game) => reviewed.get(game.id) ?? game));

  watch(listed, async () => {
    const work = new AbortController();
    onWatcherCleanup(() => work.abort());
    for (const figure of ['accuracy', 'ratingChange'] as const) {
      const waiting = games.value.filter(({ figures }) => figures[figure] === 'awaited').map(({ id }) => id);
      while (waiting.length > 0 && !work.signal.aborted) {
        const request = { gameIds: waiting.splice(0, GAMES_AT_ONCE), profileId, withEarlier: figure !== 'accuracy' };
        for (const game of await call('games.reviewed', request)) reviewed.set(game.id, game);
      }
    }
  });
  return games;
}
