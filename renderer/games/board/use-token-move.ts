import { onWatcherCleanup, watch } from 'vue';
import type { BoardEvent } from '../../../engine/games/board/types.ts';
import { useSettings } from '../../app/settings.ts';
import { useMotion } from '../../table/stage.ts';
import { ringSizeOf, type RingView } from './layout.ts';

/**
 * Calls `animate` when a seat's token moves, with every square from the one left to the one reached. Its animations
 * are cancelled if the move is hurried.
 */
export function useTokenMove(
  token: { seat: number; view: RingView },
  animate: (stops: number[], duration: number) => (Animation | undefined)[],
): void {
  const motionOf = useMotion<BoardEvent>();
  const settings = useSettings();
  watch(
    () => motionOf('moved'),
    (motion) => {
      if (motion?.event.seat !== token.seat || settings.reducedMotion) return;
      const { path } = motion.event;
      const ringSize = ringSizeOf(token.view);
      const animations = animate([(path[0] + ringSize - 1) % ringSize, ...path], motion.duration);
      onWatcherCleanup(() => animations.forEach((animation) => animation?.cancel()));
    },
    { flush: 'post' },
  );
}
