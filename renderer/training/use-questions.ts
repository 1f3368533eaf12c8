import { computed, onBeforeUnmount, ref, shallowRef, type ComputedRef, type Ref } from 'vue';
import type { DrillResult, ShownLines, TableOpening } from '../../electron/contract/index.ts';
import type { Step } from '../../engine/core/step.ts';
import { useLines } from '../analysis/lines.ts';
import { loadTable } from '../games/index.ts';
import { useLiveGame } from '../table/live-game.ts';
import type { TableSource } from '../table/source.ts';

/** A question is one position of a run of drills or of a lesson. */
export interface Question {
  /** This is the result of the answer, and is absent until there is one. */
  isRight?: boolean;
  open(): Promise<TableOpening>;
  answer(step: Step): Promise<DrillResult>;
  lines(): Promise<ShownLines>;
}

export interface Questions {
  /** `all` is undefined until the questions have been picked. */
  all: Ref<Question[] | undefined>;
  /** `place` is the index of the question on the table, and is the number of questions once all are answered. */
  place: Ref<number>;
  progress: ComputedRef<{ number: number; count: number }>;
  /** This is the result of the question on the table, once it has been answered. */
  result: Ref<DrillResult | undefined>;
  begin(choosing: Promise<Question[]>): Promise<void>;
  next(): Promise<void>;
}

/** Asks a series of questions on the table, one after another, passing over those that already have an answer. */
export function useQuestions(): Questions {
  const live = useLiveGame();
  const all = ref<Question[]>();
  const place = ref(0);
  const result = shallowRef<DrillResult>();
  const progress = computed(() => ({ number: place.value + 1, count: all.value?.length ?? 0 }));
  let isOpen = true;

  async function next(): Promise<void> {
    const questions = all.value ?? [];
    const question = questions.find(({ isRight }) => isRight === undefined);
    [place.value, result.value] = [question ? questions.indexOf(question) : questions.length, undefined];
    if (!question || !isOpen) return;
    const source: TableSource = {
      open: question.open,
      async act(action) {
        if (action.kind !== 'choose' || question.isRight !== undefined) return;
        result.value = await question.answer(action.step);
        question.isRight = result.value.isRight;
      },
    };
    await live.open(source, loadTable);
  }

  async function begin(choosing: Promise<Question[]>): Promise<void> {
    all.value = await choosing;
    await next();
  }

  onBeforeUnmount(() => {
    isOpen = false;
    useLines().close();
    live.leave();
  });
  return { all, place, progress, result, begin, next };
}
