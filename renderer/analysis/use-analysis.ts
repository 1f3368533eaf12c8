import { computed, onBeforeUnmount, ref, shallowRef, watch, type ComputedRef, type Ref } from 'vue';
import type { Scene } from '../../electron/contract/index.ts';
import type { Options } from '../../engine/coach/options.ts';
import { call } from '../app/api.ts';
import { useQuery } from '../app/use-query.ts';
import { loadTable } from '../games/index.ts';
import { useLiveGame } from '../table/live-game.ts';
import { usePlayback } from '../table/playback.ts';
import { useStage } from '../table/stage.ts';

interface Analysis {
  /** The step on screen, once the table is at rest. During a jump it is still the old one, so the table is drawn once. */
  here: ComputedRef<{ step: number; scene: Scene; advice: Options | null; isTried: boolean } | undefined>;
  /** Whether the table is asking the player for this choice again. */
  trying: Ref<boolean>;
  tryAgain(): Promise<void>;
  /** Also ends a try. */
  seek(step: number): Promise<void>;
}

/** Keeps the coach's options in step with the replay. `isGraded` says whether there are any to ask for. */
export function useAnalysis(gameId: number, isGraded: (step: number) => boolean): Analysis {
  const playback = usePlayback();
  const stage = useStage();
  const live = useLiveGame();
  const trying = ref(false);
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
    if (trying.value) {
      // The table stays up until the replay's view of it has come.
      const { view } = stage;
      live.leave();
      stage.cutTo(view);
      trying.value = false;
    }
    return playback.seek(step);
  }

  async function tryAgain(): Promise<void> {
    const { step } = playback;
    if (here.value?.step !== step) return;
    trying.value = true;
    await live.openPosition(
      () => call('playback.position', { gameId, step }),
      loadTable,
      async (answer) => {
        const options = await call('playback.options', { gameId, step, tried: answer });
        if (!trying.value) return;
        await seek(step);
        if (playback.step === step) tried.value = options;
      },
    );
  }

  watch(
    () => playback.step,
    () => (tried.value = undefined),
  );
  // A step's last frame comes before the turn passes, so a table that was played to here is still one mover behind.
  watch(here, (now) => {
    if (now?.step === playback.step && !trying.value) stage.view = now.scene.view;
  });
  onBeforeUnmount(live.leave);
  return { here, trying, tryAgain, seek };
}
