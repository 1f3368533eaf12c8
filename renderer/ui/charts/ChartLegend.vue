<script setup lang="ts">
import type { Line } from './LineChart.vue';

defineProps<{ entries: (Pick<Line, 'colour' | 'dash'> & { name: string })[] }>();
</script>

<template>
  <ul class="row wrap label">
    <li v-for="({ name, colour, dash }, index) in entries" :key="index" class="row">
      <svg aria-hidden="true"><path d="M0 2H32" :stroke="`var(--${colour})`" :stroke-dasharray="dash?.join(' ')" /></svg
      >{{ name }}
    </li>
  </ul>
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
