import { computed, shallowRef, watch, type ComputedRef } from 'vue';
import type { CoachSwitches } from '../../electron/contract/index.ts';
import type { Step } from '../../engine/core/step.ts';
import { fallOf, formatReason, formatStep } from '../analysis/format.ts';
import { call } from '../app/api.ts';
import { useConfirmation } from '../app/dialogs.ts';
import { sentences, t } from '../app/i18n.ts';
import { seatName } from '../app/names.ts';
import { useLiveGame } from '../table/live-game.ts';
import { asPiece } from '../ui/art/pieces.ts';

export interface Coach {
  /** `seat` is the seat that the coach would help now, if any. */
  seat: ComputedRef<number | undefined>;
  switches: ComputedRef<CoachSwitches | undefined>;
  /** Tells the player what the coach's help would cost, if anything, and resolves to whether they accept. */
  mayHelp(): Promise<boolean>;
  setSwitch(name: keyof CoachSwitches, on: boolean): Promise<void>;
  /** Lets the coach warn about an answer, if warnings are on, and resolves to whether to play the answer. */
  checkAnswer(step: Step): Promise<boolean>;
}

/** Provides the coach's help in a live game, for one seat at a time. */
export function useCoach(gameId: number): Coach {
  const live = useLiveGame();
  const { ask } = useConfirmation();
  const bySeat = shallowRef<CoachSwitches[]>([]);
  watch(
    () => live.visit?.saved,
    (saved) => (bySeat.value = saved?.switches ?? []),
    { flush: 'sync' },
  );

  const seat = computed(() => live.reached?.coachSeat ?? undefined);
  const switches = computed(() => (seat.value === undefined ? undefined : bySeat.value.at(seat.value)));

  async function mayHelp(): Promise<boolean> {
    const asker = seat.value;
    if (asker === undefined) return false;
    const { seats, countsFor } = await call('games.summary', { gameId });
    const { helpCosts } = countsFor.seats[asker];
    const name = seatName(seats[asker]);
    return (
      helpCosts.length === 0 ||
      ask(() => ({
        title: t('coach.cost.title', { name }),
        text: sentences(...helpCosts.map((cost) => t(`coach.cost.${cost}`))),
        action: t('coach.cost.action'),
        isHarmless: true,
      }))
    );
  }

  async function setSwitch(name: keyof CoachSwitches, on: boolean): Promise<void> {
    const asker = seat.value;
    if (asker === undefined || (on && !(await mayHelp()))) return;
    await call('coach.switch', { gameId, seat: asker, switches: { [name]: on } });
    bySeat.value = bySeat.value.with(asker, { ...bySeat.value[asker], [name]: on });
  }

  async function checkAnswer(step: Step): Promise<boolean> {
    const game = live.reached?.view.game;
    const advice = switches.value?.blunderWarning ? await call('coach.blunder', { gameId, step }) : null;
    const graded = advice?.graded;
    if (!graded || !game) return true;
    return ask(() => ({
      title: t('blunder.title'),
      text: sentences(
        t('blunder.text', { ...fallOf(graded), better: formatStep(game, graded.best.step, asPiece) }),
        formatReason(advice.reason, asPiece),
      ),
      action: t('blunder.play'),
    }));
  }

  return { seat, switches, mayHelp, setSwitch, checkAnswer };
}
