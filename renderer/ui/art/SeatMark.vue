<script setup lang="ts">
import { seatColour } from './seat-colours.ts';
import { seatShape } from './shapes.ts';

defineProps<{ seat: number }>();
</script>

<template>
  <svg viewBox="-12 -12 24 24" aria-hidden="true">
    <path
      :d="seatShape(seat)"
      :fill="seatColour(seat)"
      stroke="var(--paper)"
      stroke-width="2.4"
      stroke-linejoin="round"
    />
  </svg>
</template>

<style scoped>
svg {
  width: 1.15em;
  height: 1.15em;
}
</style>
