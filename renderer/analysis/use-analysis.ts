import { computed, onBeforeUnmount, shallowRef, watch, type ComputedRef } from 'vue';
import type { Scene, ShownLines } from '../../electron/contract/index.ts';
import type { Options } from '../../engine/coach/options.ts';
import { call } from '../app/api.ts';
import { useQuery } from '../app/use-query.ts';
import { loadTable } from '../games/index.ts';
import { useLiveGame } from '../table/live-game.ts';
import { usePlayback } from '../table/playback.ts';
import type { TableSource } from '../table/source.ts';
import { useStage } from '../table/stage.ts';
import { useLines } from './lines.ts';
import { useExploring, type Exploring } from './use-exploring.ts';

interface Analysis {
  /** `here` is the step on screen once the table is idle. It keeps its old value during a jump, to save a redraw. */
  here: ComputedRef<{ step: number; scene: Scene; advice: Options | null; isTried: boolean } | undefined>;
  /** `trying` is true while the table asks the player to make the current choice again. */
  trying: ComputedRef<boolean>;
  tryAgain(): Promise<void>;
  exploring: Exploring;
  /** Loads the lines for the choice on screen. If the player has tried another move there, they follow that move. */
  loadLines(): Promise<ShownLines>;
  /** Moves the replay to a step, and ends any retry, line or exploring. */
  seek(step: number): Promise<void>;
}

/** Loads the coach's options for each step that the replay reaches. `isGraded` says whether a step has any. */
export function useAnalysis(gameId: number, isGraded: (step: number) => boolean): Analysis {
  const playback = usePlayback();
  const stage = useStage();
  const live = useLiveGame();
  const lines = useLines();
  const exploring = useExploring(gameId);
  const trying = computed(() => live.phase !== 'closed' && !exploring.path);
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
    if (!loaded.value || playback.playing || (stage.busy && !lines.shown)) return undefined;
    return { ...loaded.value, advice: tried.value ?? loaded.value.advice, isTried: Boolean(tried.value) };
  });

  function seek(step: number): Promise<void> {
    tried.value = undefined;
    lines.close();
    exploring.stop();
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

  const loadLines = (): Promise<ShownLines> =>
    call('playback.lines', { gameId, step: playback.step, tried: tried.value?.graded?.played.step });

  watch(
    () => playback.step,
    () => (tried.value = undefined),
  );
  // A step's animation ends before the turn passes, so the view is replaced to show the right player to move.
  watch(here, (now) => {
    if (now?.step === playback.step && live.phase === 'closed' && !lines.shown) stage.view = now.scene.view;
  });
  onBeforeUnmount(live.leave);
  return { here, trying, tryAgain, exploring, loadLines, seek };
}
