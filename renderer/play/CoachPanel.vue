<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue';
import type { Hint } from '../../engine/coach/advice.ts';
import type { GameId } from '../../engine/core/codes.ts';
import { formatReason } from '../analysis/format.ts';
import WeighedSteps from '../analysis/WeighedSteps.vue';
import { call } from '../app/api.ts';
import { percent, t } from '../app/i18n.ts';
import { useSettings } from '../app/settings.ts';
import { useKeys } from '../app/use-keys.ts';
import { useLiveGame } from '../table/live-game.ts';
import { useStage } from '../table/stage.ts';
import { seatColour } from '../ui/art/seat-colours.ts';
import SeatMark from '../ui/art/SeatMark.vue';
import AppButton from '../ui/controls/AppButton.vue';
import ToggleSwitch from '../ui/controls/ToggleSwitch.vue';

const props = defineProps<{ gameId: number; game: GameId }>();
const live = useLiveGame();
const stage = useStage();
const winBar = useSettings().model('winBar');

const hint = shallowRef<Hint | null>(null);
const chance = ref<number | null>(null);
const asked = computed(() => live.shown?.next === 'choice');
const options = computed(() =>
  hint.value?.options.map((option, index) => ({ ...option, tag: index === 0 ? t('coach.advice') : undefined })),
);

async function askForHint(): Promise<void> {
  const question = live.shown;
  if (!asked.value) return;
  const answer = await call('coach.hint', { gameId: props.gameId });
  if (live.shown === question) hint.value = answer;
}

useKeys({ h: askForHint });
watch(asked, () => (hint.value = null));
// Asked the moment that the screen catches up and before the game moves on, so the bar spoils nothing.
watch(
  () => winBar.value && live.caughtUp,
  async (wanted) => {
    if (wanted) chance.value = (await call('coach.chance', { gameId: props.gameId })) ?? chance.value;
  },
  { flush: 'sync', immediate: true },
);
</script>

<template>
  <section class="panel stack" :aria-label="t('coach.title')">
    <div class="row">
      <ToggleSwitch v-model="winBar" class="grow" :label="t('coach.bar')" :title="t('coach.markedHint')" />
      <AppButton class="ask" shortcut="H" :disabled="!asked" @click="askForHint">{{ t('coach.hint') }}</AppButton>
    </div>
    <div v-if="winBar && chance !== null" class="row figures odds">
      <SeatMark :seat="0" /><span class="unseen">{{ stage.nameOf(0) }}</span
      >{{ percent(chance) }}
      <div class="grow bar" :style="{ background: seatColour(1) }">
        <div :style="{ background: seatColour(0), transform: `scaleX(${chance})` }" />
      </div>
      <span class="unseen">{{ stage.nameOf(1) }}</span>{{ percent(1 - chance) }}<SeatMark :seat="1" />
    </div>
    <div class="stack hint" role="status">
      <template v-if="hint && options">
        <WeighedSteps :game="game" :options="options" />
        <p>{{ formatReason(hint.reason) }}</p>
      </template>
    </div>
  </section>
</template>

<style scoped>
section {
  gap: 0;
  padding: 0.6em;
}

section > .row {
  gap: 0.3em;
}

.ask {
  padding-inline: 0.5em;
}

.odds {
  position: relative;
  margin-top: 0.5em;
  font-weight: 600;
}

.bar {
  overflow: hidden;
  border-radius: 1em;
  forced-color-adjust: none;
}

.bar div {
  height: 0.7em;
  transform-origin: left;
  transition: transform 0.3s;
}

.hint {
  gap: 0.4em;
  font-size: 0.94em;
  line-height: 1.3;
}

.hint ul {
  margin-top: 0.6em;
}
</style>
