<script setup lang="ts">
import { computed } from 'vue';
import type { ProfileRating } from '../../electron/contract/index.ts';
import { day } from '../app/i18n.ts';
import LineChart, { type Line } from '../ui/charts/LineChart.vue';
import RatingFigure from './RatingFigure.vue';

const props = defineProps<{ rating: ProfileRating }>();

const FEWEST_POINTS = 3;
const lines = computed((): Line[] => [
  ...[-1, 1].map((side) => ({
    values: props.rating.history.map(({ rating, margin }) => rating + side * margin),
    colour: 'line-strong',
    dash: [3, 4],
    isGuide: true,
  })),
  { values: props.rating.history.map(({ rating }) => rating), colour: 'accent' },
]);

function dateOf(index: number): string {
  const game = props.rating.history.at(index);
  return game ? day(game.endedAt) : '';
}
</script>

<template>
  <section class="panel stack" aria-labelledby="rating">
    <div class="row">
      <h2 id="rating" class="grow">{{ t('rating.title') }}</h2>
      <RatingFigure :rating="rating" />
    </div>
    <LineChart
      v-if="rating.history.length >= FEWEST_POINTS"
      :label="t('rating.chart', { from: rating.history[0].rating, to: rating.rating, count: rating.history.length })"
      :x="rating.history.map((_, index) => index)"
      :lines="lines"
      :format-x="dateOf"
      :format-y="String"
    />
    <small class="soft">{{ t('rating.text', { octopus: rating.octopus }) }} {{ t('rating.margin') }}</small>
  </section>
</template>
