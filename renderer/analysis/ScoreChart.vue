<script setup lang="ts">
import { computed } from 'vue';
import type { PlaybackOpening } from '../../electron/contract/index.ts';
import { GAME_UIS } from '../games/index.ts';
import { seatLine } from '../ui/art/seat-colours.ts';
import LineChart from '../ui/charts/LineChart.vue';

const props = defineProps<{ playback: PlaybackOpening; legend?: boolean }>();

const MOST_IN_LEGEND = 4;
const steps = computed(() => props.playback.timeline.map((point) => point.step));
const rounds = computed(() => props.playback.timeline.map((point) => point.round));
const lines = computed(() =>
  props.playback.seats.map(({ name }, seat) => ({
    name,
    values: props.playback.timeline.map((point) => point.scores[seat]),
    ...seatLine(seat),
  })),
);
const peakOf = (values: (number | null)[]): number => Math.max(...values.map((value) => value ?? 0));
/** At a large table, the legend names only the players with the highest peak scores. */
const named = computed(() => {
  const leaders = lines.value.toSorted((a, b) => peakOf(b.values) - peakOf(a.values)).slice(0, MOST_IN_LEGEND);
  return lines.value.filter((line) => leaders.includes(line));
});
</script>

<template>
  <div>
    <LineChart
      :label="t(`game.${playback.game}.chart`)"
      :x="steps"
      :lines="lines"
      :rounds="rounds"
      :format-y="GAME_UIS[playback.game].formatTick"
    >
      <slot />
    </LineChart>
    <ul v-if="legend" class="row wrap label">
      <li v-for="({ name, colour, dash }, index) in named" :key="index" class="row">
        <svg aria-hidden="true">
          <path d="M0 2H32" :stroke="`var(--${colour})`" :stroke-dasharray="dash?.join(' ')" /></svg
        >{{ name }}
      </li>
    </ul>
  </div>
</template>

<style scoped>
ul {
  column-gap: 1.2em;
}

svg {
  width: 32px;
  height: 4px;
  stroke-width: 3;
  forced-color-adjust: none;
}
</style>
