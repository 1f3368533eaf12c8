import { computed, onBeforeUnmount, ref, shallowRef, type ComputedRef, type Ref } from 'vue';
import type { DrillResult } from '../../electron/contract/index.ts';
import type { GameId } from '../../engine/core/codes.ts';
import { formatGrade } from '../analysis/format.ts';
import { call } from '../app/api.ts';
import { t } from '../app/i18n.ts';
import { loadTable } from '../games/index.ts';
import { useLiveGame } from '../table/live-game.ts';
import type { TableSource } from '../table/source.ts';

interface DrillSession {
  /** `size` is the number of drills, and is undefined until the drills have been picked. */
  size: ComputedRef<number | undefined>;
  place: Ref<number>;
  results: Ref<DrillResult[]>;
  begin(habit?: string): Promise<void>;
  next(): Promise<void>;
}

/** Runs a series of drills on the table, one after another. */
export function useDrillSession(drillSet: { game: GameId }): DrillSession {
  const live = useLiveGame();
  const drillKeys = shallowRef<string[]>();
  const place = ref(0);
  const results = ref<DrillResult[]>([]);
  let isOpen = true;

  async function show(at: number): Promise<void> {
    place.value = at;
    const drillKey = drillKeys.value?.at(at);
    if (!drillKey || !isOpen) return;
    const drill: TableSource = {
      open: () => call('drills.open', { ...drillSet, drillKey }),
      async act(action) {
        if (action.kind !== 'choose' || place.value !== at) return;
        results.value[at] ??= await call('drills.answer', { ...drillSet, drillKey, step: action.step });
      },
    };
    await live.open(drill, loadTable);
  }

  async function begin(habit?: string): Promise<void> {
    drillKeys.value = await call('drills.session', { ...drillSet, habit });
    results.value = [];
    await show(0);
  }

  onBeforeUnmount(() => {
    isOpen = false;
    live.leave();
  });
  return { size: computed(() => drillKeys.value?.length), place, results, begin, next: () => show(place.value + 1) };
}

export function formatResult({ isRight, choice }: DrillResult): string {
  return t(isRight ? 'drills.right' : 'drills.wrong', { grade: formatGrade(choice) });
}
