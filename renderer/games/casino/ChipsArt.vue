<script setup lang="ts">
const CHIPS = [
  { x: 18, y: 24, colour: 'var(--sky)' },
  { x: 42, y: 24, colour: 'var(--ink)' },
  { x: 30, y: 18, colour: 'var(--coral)' },
];
</script>

<template>
  <svg viewBox="0 -1 60 42" aria-hidden="true" stroke-linejoin="round">
    <g v-for="chip in CHIPS" :key="chip.x" :transform="`translate(${chip.x} ${chip.y})`">
      <circle r="15" :fill="chip.colour" stroke="var(--paper)" />
      <circle r="12.5" fill="none" stroke="var(--paper)" stroke-width="4" stroke-dasharray="4.5 8.59" />
      <circle r="7" fill="none" stroke="var(--brass-lit)" stroke-width="1.4" />
    </g>
  </svg>
</template>
