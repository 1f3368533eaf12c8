<script setup lang="ts">
// This drawing is the water behind the row of cards.
import { FISH } from '../../ui/art/shapes.ts';

const RIPPLES = Array.from(
  { length: 22 },
  (_, index) => `M${(index * 173) % 590} ${9 + ((index * 47) % 136)}q7 6 14 0t14 0t14 0`,
).join('');
const SHOAL = ['translate(60 112) scale(2)', 'translate(104 128) scale(1.3)', 'translate(540 34) scale(-1.7 1.7)'];
</script>

<template>
  <svg viewBox="0 0 600 150" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
    <path :d="RIPPLES" fill="none" stroke="var(--felt-line)" stroke-width="1.4" stroke-linecap="round" />
    <path v-for="place in SHOAL" :key="place" :d="FISH" :transform="place" fill="var(--shadow)" />
  </svg>
</template>

<style scoped>
svg {
  position: absolute;
  top: 30cqh;
  left: 16cqw;
  width: 82.5cqw;
  height: 28cqh;
  border: 1px solid var(--felt-line);
  border-radius: 1.2em;
  background: linear-gradient(var(--card-back), color-mix(in srgb, var(--teal), var(--card-back) 45%));
  box-shadow: inset 0 0.25em 0.9em var(--shadow-deep);
}
</style>
