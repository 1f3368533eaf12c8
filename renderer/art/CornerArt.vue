<script setup lang="ts">
defineProps<{ kind: 'bank' | 'jail' | 'go' | 'casino' }>();

const CHIPS = [
  { x: 18, y: 24, colour: 'var(--sky)' },
  { x: 42, y: 24, colour: 'var(--ink)' },
  { x: 30, y: 18, colour: 'var(--coral)' },
];
</script>

<template>
  <svg viewBox="0 -1 60 42" aria-hidden="true" stroke-linejoin="round">
    <g v-if="kind === 'bank'" stroke="var(--ink)" stroke-width="0.9" fill="var(--paper)">
      <path d="M13 15h5v19h-5zM22.7 15h5v19h-5zM32.3 15h5v19h-5zM42 15h5v19h-5zM9 34h42v4H9z" />
      <path d="M7 15L30 1l23 14z" fill="var(--brass)" />
      <circle cx="30" cy="10" r="3" />
    </g>
    <g v-else-if="kind === 'jail'">
      <path d="M10 39V16a20 15 0 0 1 40 0v23z" fill="var(--stone)" stroke="var(--ink)" stroke-width="0.9" />
      <path d="M15 36V17a15 11 0 0 1 30 0v19z" fill="var(--ink)" />
      <path d="M21 8v28M27 6v30M33 6v30M39 8v28M15 23h30" stroke="var(--paper-shade)" stroke-width="1.8" />
    </g>
    <path v-else-if="kind === 'go'" d="M8 13h26V3l20 17-20 17V27H8l5-7z" fill="var(--coral)" stroke="var(--ink)" />
    <template v-else>
      <g v-for="chip in CHIPS" :key="chip.x" :transform="`translate(${chip.x} ${chip.y})`">
        <circle r="15" :fill="chip.colour" stroke="var(--paper)" />
        <circle r="12.5" fill="none" stroke="var(--paper)" stroke-width="4" stroke-dasharray="4.5 8.59" />
        <circle r="7" fill="none" stroke="var(--brass-lit)" stroke-width="1.4" />
      </g>
    </template>
  </svg>
</template>
