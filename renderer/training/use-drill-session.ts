import { computed, onBeforeUnmount, ref, shallowRef, type ComputedRef, type Ref } from 'vue';
import type { DrillResult } from '../../electron/contract/index.ts';
import type { GameId } from '../../engine/core/codes.ts';
import { call } from '../app/api.ts';
import { loadTable } from '../games/index.ts';
import { useMatch } from '../table/live-game.ts';

interface Sitting {
  /** Undefined until it is known. */
  size: ComputedRef<number | undefined>;
  place: Ref<number>;
  results: Ref<DrillResult[]>;
  begin(habit?: string): Promise<void>;
  next(): Promise<void>;
}

/** Sets a run of drills on the table, one after another. */
export function useSitting(deck: { profileId: number; game: GameId }): Sitting {
  const match = useMatch();
  const likenesses = shallowRef<string[]>();
  const place = ref(0);
  const results = ref<DrillResult[]>([]);
  let isOpen = true;

  async function show(at: number): Promise<void> {
    place.value = at;
    const likeness = likenesses.value?.at(at);
    if (!likeness || !isOpen) return;
    await match.pose(
      () => call('drills.open', { ...deck, likeness }),
      loadTable,
      async (step) => {
        if (place.value === at) results.value[at] ??= await call('drills.answer', { ...deck, likeness, step });
      },
    );
  }

  async function begin(habit?: string): Promise<void> {
    likenesses.value = await call('drills.sitting', { ...deck, habit });
    results.value = [];
    await show(0);
  }

  onBeforeUnmount(() => {
    isOpen = false;
    match.leave();
  });
  return { size: computed(() => likenesses.value?.length), place, results, begin, next: () => show(place.value + 1) };
}
