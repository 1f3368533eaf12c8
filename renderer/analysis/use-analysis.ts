import { computed, onBeforeUnmount, shallowRef, watch, type ComputedRef } from 'vue';
import type { Scene } from '../../electron/contract/index.ts';
import type { Options } from '../../engine/coach/options.ts';
import { call } from '../app/api.ts';
import { useQuery } from '../app/use-query.ts';
import { loadTable } from '../games/index.ts';
import { useLiveGame } from '../table/live-game.ts';
import { usePlayback } from '../table/playback.ts';
import type { TableSource } from '../table/source.ts';
import { useStage } from '../table/stage.ts';

interface Analysis {
  /** `here` is the step on screen once the table is idle. It keeps its old value during a jump, to save a redraw. */
  here: ComputedRef<{ step: number; scene: Scene; advice: Options | null; isTried: boolean } | undefined>;
  /** `trying` is true while the table asks the player to make the current choice again. */
  trying: ComputedRef<boolean>;
  tryAgain(): Promise<void>;
  /** Moves the replay to a step, and ends any retry of a choice. */
  seek(step: number): Promise<void>;
}

/** Loads the coach's options for each step that the replay reaches. `isGraded` says whether a step has any. */
export function useAnalysis(gameId: number, isGraded: (step: number) => boolean): Analysis {
  const playback = usePlayback();
  const stage = useStage();
  const live = useLiveGame();
  const trying = computed(() => live.phase !== 'closed');
  const tried = shallowRef<Options | null>();

  const loaded = useQuery(async () => {
    const { opening, playing, step } = playback;
    if (!opening || playing) return undefined;
    const [scene, advice] = await Promise.all([
      playback.sceneAt(step),
      isGraded(step) ? call('playback.options', { gameId, step }) : null,
    ]);
    return { step, scene, advice };
  });

  const here = computed(() => {
    if (!loaded.value || playback.playing || stage.busy) return undefined;
    return { ...loaded.value, advice: tried.value ?? loaded.value.advice, isTried: Boolean(tried.value) };
  });

  function seek(step: number): Promise<void> {
    tried.value = undefined;
    live.close();
    return playback.seek(step);
  }

  async function tryAgain(): Promise<void> {
    const { step } = playback;
    if (here.value?.step !== step) return;
    const position: TableSource = {
      open: () => call('playback.position', { gameId, step }),
      async act(action) {
        if (action.kind !== 'choose') return;
        const options = await call('playback.options', { gameId, step, tried: action.step });
        if (!trying.value) return;
        await seek(step);
        if (playback.step === step) tried.value = options;
      },
    };
    await live.open(position, loadTable);
  }

  watch(
    () => playback.step,
    () => (tried.value = undefined),
  );
  // A step's animation ends before the turn passes, so the view is replaced to show the right player to move.
  watch(here, (now) => {
    if (now?.step === playback.step && !trying.value) stage.view = now.scene.view;
  });
  onBeforeUnmount(live.leave);
  return { here, trying, tryAgain, seek };
}
