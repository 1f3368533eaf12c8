<script setup lang="ts">
import { computed } from 'vue';
import type { GameSummary } from '../../electron/contract/index.ts';
import type { GradedReview } from '../../engine/coach/graded-review.ts';
import { percent } from '../app/i18n.ts';
import { useRemembered } from '../app/navigation.ts';
import LineChart from '../ui/charts/LineChart.vue';
import AppButton from '../ui/controls/AppButton.vue';
import ChoiceGroup from '../ui/controls/ChoiceGroup.vue';
import ChoiceTable from './ChoiceTable.vue';
import { formatVerdict } from './format.ts';
import LessonCard from './LessonCard.vue';
import LuckAndSkill from './LuckAndSkill.vue';

const props = defineProps<{ summary: GameSummary; review: GradedReview; names: string[] }>();
const { id: gameId, game } = props.summary;
const seat = defineModel<number>('seat', { required: true });
const listing = useRemembered('everyChoice', false);

const player = computed(() => props.review.players[seat.value]);
const turns = computed(() => props.review.chances.map(({ turn }) => turn));
const rounds = computed(() => props.review.chances.map(({ round }) => round));
const lines = computed(() => {
  const values = props.review.chances.map(({ chance }) => 100 * (seat.value === 0 ? chance : 1 - chance));
  return [{ values, colour: 'accent', filled: true }];
});

/** Where a turn falls across the chart. */
function leftOf(turn: number): string {
  const [first, last] = [turns.value[0], turns.value[turns.value.length - 1]];
  return `${(100 * (turn - first)) / Math.max(1, last - first)}%`;
}
</script>

<template>
  <LessonCard :game="summary" :review="review" :seat="seat">
    <ChoiceGroup
      v-model="seat"
      :label="t('review.player')"
      :options="names.map((label, value) => ({ value, label }))"
      hide-label
    />
  </LessonCard>
  <section class="panel stack">
    <div>
      <h2>{{ t('review.chart', { name: names[seat] }) }}</h2>
      <p class="soft">{{ formatVerdict(game, review, names) }}</p>
    </div>
    <LineChart
      class="chances"
      :label="t('review.chart', { name: names[seat] })"
      :x="turns"
      :lines="lines"
      :range="[0, 100]"
      :rounds="rounds"
      :format-y="(value) => percent(value / 100)"
    >
      <i v-for="{ step, turn } in player.costliest" :key="step" class="marker" :style="{ left: leftOf(turn) }" />
    </LineChart>
  </section>
  <div class="columns">
    <LuckAndSkill :game="game" :review="review" :names="names" :seat="seat" />
    <section class="panel stack choices">
      <div class="row">
        <h2 class="grow">{{ t('review.costliest') }}</h2>
        <p v-if="player.accuracy !== null" :title="t('review.accuracyText')">
          {{ t('review.accuracy') }} <strong>{{ percent(player.accuracy) }}</strong>
        </p>
      </div>
      <ChoiceTable v-if="player.costliest.length > 0" :game-id="gameId" :game="game" :choices="player.costliest" />
      <p v-else class="soft">{{ t('review.flawless') }}</p>
      <div class="row">
        <ul class="row wrap grow soft grades">
          <li v-for="(count, grade) in player.grades" :key="grade">
            {{ t(`grade.${grade}`) }} <strong>{{ count }}</strong>
          </li>
        </ul>
        <AppButton :disabled="player.accuracy === null" :aria-expanded="listing" @click="listing = !listing">{{
          t('review.everyChoice')
        }}</AppButton>
      </div>
    </section>
  </div>
  <section v-if="listing" class="panel stack">
    <h2>{{ t('review.everyChoice') }}</h2>
    <ChoiceTable :game-id="gameId" :game="game" :choices="review.choices.filter((choice) => choice.seat === seat)" />
  </section>
</template>

<style scoped>
.chances {
  --chart-height: 11.5em;
}

.marker {
  position: absolute;
  height: 100%;
  border-left: 2px dotted var(--bad);
}

.choices {
  gap: 0.6em;
}

.grades {
  gap: 0 0.9em;
  font-size: 0.9em;
}
</style>
