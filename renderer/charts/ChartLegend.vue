<script setup lang="ts">
import type { Line } from './LineChart.vue';

defineProps<{ entries: (Pick<Line, 'colour' | 'dashed'> & { name: string })[] }>();
</script>

<template>
  <ul class="row wrap label">
    <li v-for="({ name, colour, dashed }, index) in entries" :key="index" class="row">
      <i :style="{ borderColor: `var(--${colour})`, borderTopStyle: dashed ? 'dashed' : 'solid' }" />{{ name }}
    </li>
  </ul>
</template>

<style scoped>
ul {
  column-gap: 1.2em;
}

i {
  width: 1.6em;
  border-top-width: 3px;
  forced-color-adjust: none;
}
</style>
