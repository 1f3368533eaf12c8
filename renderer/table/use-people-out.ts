import { computed, type ComputedRef } from 'vue';
import { useLiveGame } from './live-game.ts';
import { useStage } from './stage.ts';

/** Tracks whether all the people are out while computers play on. It reads the view on screen, so it spoils nothing. */
export function usePeopleOut(): ComputedRef<boolean> {
  const live = useLiveGame();
  const stage = useStage();
  return computed(() => {
    if (!live.reached || live.reached.next === 'end') return false;
    const out = stage.view?.out ?? [];
    const people = stage.seats.flatMap(({ computer }, seat) => (computer ? [] : [seat]));
    return people.length > 0 && stage.seats.length - out.length > 1 && people.every((seat) => out.includes(seat));
  });
}
