<script setup lang="ts">
// These three squares make up a game's picture on the home screen. The slot draws on each square.
const PLOTS = [
  { owner: 1, level: 1, price: 150 },
  { owner: 0, level: 3, price: 280 },
  { owner: 1, level: 2, price: 60 },
];
</script>

<template>
  <g v-for="(plot, index) in PLOTS" :key="index" :transform="`translate(${21 + index * 87} ${index === 1 ? 30 : 42})`">
    <rect y="4" width="84" height="78" rx="7" fill="var(--shadow-deep)" />
    <rect width="84" height="78" rx="7" fill="var(--paper)" />
    <slot v-bind="plot" />
  </g>
</template>
