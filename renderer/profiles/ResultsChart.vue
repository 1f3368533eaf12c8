<script setup lang="ts">
import { computed } from 'vue';
import type { Outcome, PastResult } from '../../electron/contract/index.ts';
import { day, number } from '../app/i18n.ts';
import LineChart from '../ui/charts/LineChart.vue';

const props = defineProps<{ results: PastResult[] }>();

const POINTS: Record<Outcome, number> = { won: 1, drawn: 0, unfinished: 0, lost: -1, abandoned: -1 };
const values = computed(() => {
  let net = 0;
  return [0, ...props.results.map(({ outcome }) => (net += POINTS[outcome]))];
});

function dateOf(game: number): string {
  const result = props.results[game - 1];
  return result ? day(result.endedAt) : '';
}
</script>

<template>
  <LineChart
    :label="t('profile.netWins')"
    :x="values.map((_, game) => game)"
    :lines="[{ values, colour: 'accent', filled: true }]"
    :format-x="dateOf"
    :format-y="number"
  />
</template>
