<script setup lang="ts">
// In a friendly game this button takes Undo's place. Each press takes back the latest move that a person made.
import { computed } from 'vue';
import { call } from '../app/api.ts';
import { t } from '../app/i18n.ts';
import { useNotices } from '../app/notices.ts';
import { useKeys } from '../app/use-keys.ts';
import { shortNameOf } from '../table/format.ts';
import { useGameLog, type TakenBack } from '../table/game-log.ts';
import { useLiveGame } from '../table/live-game.ts';
import { useStage } from '../table/stage.ts';
import AppButton from '../ui/controls/AppButton.vue';

const props = defineProps<{ gameId: number; reopen: () => Promise<void> }>();
const live = useLiveGame();
const stage = useStage();
const notices = useNotices();

const point = computed(() => live.reached?.undo);
const title = computed(() => point.value && t('takeBack.whose', { name: shortNameOf(point.value.seat) }));

function takeBack(): Promise<void> {
  return live.whenShown(async ({ undo, next }) => {
    if (!undo || next === 'end') return;
    const { barredBy, seat } = undo;
    if (barredBy) return notices.show(() => t(`takeBack.barredBy.${barredBy}`), 'good');
    stage.paused = true;
    await call('play.takeBack', { gameId: props.gameId });
    await props.reopen();
    const event: TakenBack = { type: 'takenBack', seat };
    useGameLog().add(event);
  });
}
useKeys({ u: takeBack });
</script>

<template>
  <!-- The button stays on while a move is shown, since that is when a slip of the hand is noticed. -->
  <AppButton look="quiet" icon="undo" shortcut="U" :title="title" :disabled="!point && live.caughtUp" @click="takeBack">
    {{ t('takeBack.action') }}
  </AppButton>
</template>
