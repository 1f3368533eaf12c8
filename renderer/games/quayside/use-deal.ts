import { computed, onWatcherCleanup, shallowRef, watch, type ComputedRef } from 'vue';
import type { QuaysideEvent, QuaysideView } from '../../../engine/games/quayside/types.ts';
import { useMotion } from '../../table/stage.ts';
import { PAYING_SHARE } from './effects.ts';

/** A deal is a landing on another player's plot. Its coins take `payingMs` to cross. */
interface Deal {
  id: number;
  seat: number;
  owner: number;
  square: number;
  toll: number;
  changesHands: boolean;
  duration: number;
  payingMs: number;
}

/**
 * Stages a landing on another player's plot. In a buy-out, `shown` stays at the view before the sale until the coins
 * have crossed, so that the colour changes and the street breaks only then.
 */
export function useDeal(view: () => QuaysideView): {
  deal: ComputedRef<Deal | undefined>;
  shown: ComputedRef<QuaysideView>;
  isPaying: ComputedRef<boolean>;
} {
  const motionOf = useMotion<QuaysideEvent>();
  const held = shallowRef<QuaysideView>();

  const deal = computed(() => {
    const motion = motionOf('landed');
    if (!motion || motion.event.owner === null) return undefined;
    const { id, duration, event } = motion;
    const { seat, square, toll, gain } = event;
    const payingMs = gain > 0 ? PAYING_SHARE * duration : duration;
    return { id, seat, owner: motion.event.owner, square, toll, changesHands: gain > 0, duration, payingMs };
  });

  watch([view, deal], ([, now], [before]) => {
    held.value = undefined;
    if (!now?.changesHands || now.toll === 0) return;
    held.value = before;
    const timer = setTimeout(() => (held.value = undefined), now.payingMs);
    onWatcherCleanup(() => clearTimeout(timer));
  });

  return { deal, shown: computed(() => held.value ?? view()), isPaying: computed(() => held.value !== undefined) };
}
