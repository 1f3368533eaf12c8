import { useTimeoutFn } from '@vueuse/core';
import { computed, ref, watch, type Ref } from 'vue';
import type { KeyPart } from '../../engine/core/messages.ts';
import { useAttention } from '../app/attention.ts';
import { hasMessage } from '../app/i18n.ts';
import { useSettings } from '../app/settings.ts';
import { hasSeat, useGameLog } from '../table/game-log.ts';
import { useLiveGame } from '../table/live-game.ts';
import { useStage } from '../table/stage.ts';

/** A tip counts as read after READING_MS on screen, and is hidden after STAYING_MS. */
const [READING_MS, STAYING_MS] = [6000, 20_000];

/**
 * Shows a tip when its event happens. If another tip is still unread, the new one waits for the next such event. A tip
 * counts as seen once it has been dismissed, or has been on screen for long enough to read.
 */
export function useTip(): { topic: Readonly<Ref<KeyPart<'tip.'> | undefined>>; dismiss(): void } {
  const settings = useSettings();
  const stage = useStage();
  const live = useLiveGame();
  const attention = useAttention();
  const topic = ref<KeyPart<'tip.'>>();
  const isSeen = (tip: string): boolean => settings.values.seenTips.includes(tip);
  const isUnread = computed(() => topic.value !== undefined && !isSeen(topic.value));

  function markSeen(): void {
    if (topic.value && isUnread.value) void settings.change({ seenTips: [...settings.values.seenTips, topic.value] });
  }

  useGameLog().onLive((event) => {
    const { tip } = stage.effectsOf(event);
    // Tips address a player who is new to the game, so neither a computer's moves nor a taught player's bring them up.
    const isNew = (seat: number): boolean => !stage.seats[seat].computer && !live.visit?.taught?.includes(seat);
    const isOwn = hasSeat(event) ? isNew(event.seat) : stage.seats.some((_, seat) => isNew(seat));
    if (tip && isOwn && settings.values.tips && !isUnread.value && !isSeen(tip) && hasMessage(`tip.${tip}`))
      topic.value = tip as KeyPart<'tip.'>;
  });

  function dismiss(): void {
    markSeen();
    topic.value = undefined;
  }

  const timers = [
    useTimeoutFn(markSeen, READING_MS, { immediate: false }),
    useTimeoutFn(dismiss, STAYING_MS, { immediate: false }),
  ];
  watch([topic, () => attention.elsewhere], ([tip, elsewhere]) => {
    for (const { start, stop } of timers) (tip && !elsewhere ? start : stop)();
  });

  return { topic: computed(() => (settings.values.tips ? topic.value : undefined)), dismiss };
}
