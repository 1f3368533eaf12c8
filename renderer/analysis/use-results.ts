import { shallowReactive, type ShallowReactive } from 'vue';
import type { GameEvent } from '../../engine/core/events.ts';
import { call } from '../app/api.ts';
import { useQuery } from '../app/use-query.ts';

const STEPS_PER_PAGE = 400;

/** Loads the events that came of the choices at these steps. They come by the page, since a game can be very long. */
export function useResults(gameId: number, steps: () => number[]): ShallowReactive<Map<number, GameEvent[]>> {
  const results = shallowReactive(new Map<number, GameEvent[]>());
  const asked = new Set<number>();

  async function load(page: number): Promise<void> {
    if (asked.has(page)) return;
    asked.add(page);
    try {
      const loaded = await call('playback.results', { gameId, step: page * STEPS_PER_PAGE, count: STEPS_PER_PAGE });
      for (const [step, events] of Object.entries(loaded)) results.set(Number(step), events);
    } catch (error) {
      asked.delete(page);
      throw error;
    }
  }

  useQuery(() => Promise.all(steps().map((step) => load(Math.floor(step / STEPS_PER_PAGE)))));
  return results;
}
