<script setup lang="ts">
defineProps<{ face: number; house?: boolean }>();

/** Each face's pips are listed as cells of a 3 × 3 grid, numbered from 0 in reading order. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
</script>

<template>
  <svg viewBox="0 0 60 64" aria-hidden="true">
    <rect x="1" y="6" width="58" height="58" rx="14" fill="var(--shadow-deep)" />
    <rect x="1" y="3" width="58" height="58" rx="13" :fill="house ? 'var(--ink)' : 'var(--stone)'" />
    <rect
      x="1"
      width="58"
      height="57"
      rx="13"
      :fill="house ? 'var(--coral)' : 'var(--paper)'"
      :stroke="house ? 'var(--brass-lit)' : undefined"
      stroke-width="1.6"
    />
    <circle
      v-for="cell in PIPS[face - 1]"
      :key="cell"
      :cx="15 + (cell % 3) * 15"
      :cy="13.5 + Math.floor(cell / 3) * 15"
      :r="face === 1 ? 7.5 : 5.2"
      :fill="house ? 'var(--paper)' : face === 1 ? 'var(--coral)' : 'var(--ink)'"
    />
  </svg>
</template>
