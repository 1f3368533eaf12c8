import { onBeforeUnmount, ref, shallowRef, type Ref } from 'vue';
import type { ChosenDrill, DrillResult, ShownLines } from '../../electron/contract/index.ts';
import { formatGrade } from '../analysis/format.ts';
import { useLines } from '../analysis/lines.ts';
import { call } from '../app/api.ts';
import { t } from '../app/i18n.ts';
import { loadTable } from '../games/index.ts';
import { useLiveGame } from '../table/live-game.ts';
import type { TableSource } from '../table/source.ts';

interface DrillSession {
  /** `drills` is undefined until the drills have been picked. */
  drills: Ref<ChosenDrill[] | undefined>;
  /** `place` is the index of the drill on the table, and is the number of drills once all are answered. */
  place: Ref<number>;
  /** This is the result of the drill on the table, once it has been answered. */
  result: Ref<DrillResult | undefined>;
  begin(choosing: Promise<ChosenDrill[]>): Promise<void>;
  next(): Promise<void>;
  loadLines(): Promise<ShownLines>;
}

/** Runs a series of drills on the table, one after another, passing over those that already have an answer. */
export function useDrillSession(): DrillSession {
  const live = useLiveGame();
  const drills = ref<ChosenDrill[]>();
  const place = ref(0);
  const result = shallowRef<DrillResult>();
  let isOpen = true;

  async function next(): Promise<void> {
    const all = drills.value ?? [];
    const drill = all.find(({ isRight }) => isRight === undefined);
    [place.value, result.value] = [drill ? all.indexOf(drill) : all.length, undefined];
    if (!drill || !isOpen) return;
    const request = { game: drill.game, drillKey: drill.drillKey };
    const source: TableSource = {
      open: () => call('drills.open', request),
      async act(action) {
        if (action.kind !== 'choose' || drill.isRight !== undefined) return;
        result.value = await call('drills.answer', { ...request, step: action.step });
        drill.isRight = result.value.isRight;
      },
    };
    await live.open(source, loadTable);
  }

  async function begin(choosing: Promise<ChosenDrill[]>): Promise<void> {
    drills.value = await choosing;
    await next();
  }

  function loadLines(): Promise<ShownLines> {
    const { game, drillKey } = (drills.value ?? [])[place.value];
    return call('drills.lines', { game, drillKey });
  }

  onBeforeUnmount(() => {
    isOpen = false;
    useLines().close();
    live.leave();
  });
  return { drills, place, result, begin, next, loadLines };
}

export function formatResult({ accepted, choice }: DrillResult): string {
  return t(`drills.${accepted}`, { grade: formatGrade(choice) });
}
