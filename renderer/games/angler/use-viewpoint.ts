import { computed, ref, type ComputedRef, type Ref } from 'vue';
import type { AnglerView } from '../../../engine/games/angler/types.ts';
import { useLiveGame } from '../../table/live-game.ts';
import { usePlayback } from '../../table/playback.ts';
import { useStage } from '../../table/stage.ts';

interface Viewpoint {
  /** `nearest` is the seat that is drawn at the bottom of the table. */
  nearest: ComputedRef<number>;
  /** `hasEveryHand` is true only in the replay of a finished game. */
  hasEveryHand: ComputedRef<boolean>;
  showsEveryHand: Ref<boolean>;
  /** `seen` is the view to draw. Unless every hand is shown, a replay shows only the choosing seat's hand. */
  seen: ComputedRef<AnglerView>;
}

function asSeenBy(view: AnglerView, viewer: number): AnglerView {
  const hidden = view.hands.flatMap((hand, seat) => (seat === viewer ? [] : (hand ?? [])));
  return {
    ...view,
    hands: view.hands.map((hand, seat) => (seat === viewer ? hand : null)),
    unseen: view.unseen.map(({ rank, count }) => ({
      rank,
      count: count + hidden.filter((card) => card === rank).length,
    })),
  };
}

/** Decides which seat the table is shown from, and which hands are face up. */
export function useViewpoint(view: () => AnglerView, asked: () => number | undefined): Viewpoint {
  const stage = useStage();
  const playback = usePlayback();
  const showsEveryHand = ref(false);
  const hasEveryHand = computed(() => view().hands.every(Boolean));

  // When several people share the screen, the table turns to whoever has the screen or is about to take it.
  const nearest = computed(() => {
    const { hands, mover } = view();
    const firstPerson = Math.max(
      0,
      stage.seats.findIndex((seat) => !seat.computer),
    );
    if (playback.opening && !useLiveGame().visit) return playback.nearest;
    if (hands.some(Boolean)) return hands.findIndex(Boolean);
    return stage.seats[mover].computer ? firstPerson : mover;
  });
  const seen = computed(() =>
    showsEveryHand.value || !hasEveryHand.value ? view() : asSeenBy(view(), asked() ?? nearest.value),
  );
  return { nearest, hasEveryHand, showsEveryHand, seen };
}
