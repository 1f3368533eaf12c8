<script setup lang="ts">
// A plot of land: a meadow until it is bought, and then a building that grows with its level.
import { seatColour } from '../../options.ts';

defineProps<{ owner: number | null; level: number; variety?: number }>();

const BUILDINGS = [
  { walls: 'M22 38V28h16v10z', roofs: 'M18 29l12-10 12 10z', windows: 'M28 38v-6h4v6z' },
  {
    walls: 'M15 38V24h30v14zM38 19v-8h4v8z',
    roofs: 'M11 25l7-11h24l7 11z',
    windows: 'M28 38v-9h5v9zM19 28h5v5h-5zM37 28h5v5h-5z',
  },
  {
    walls: 'M9 38V25h12v13zM21 38V15h28v23z',
    roofs: 'M6 26l4-7h11v7zM18 16L35 4l17 12z',
    windows: 'M32 38v-9h6v9zM25 19h5v5h-5zM33 19h4v5h-4zM40 19h5v5h-5zM25 28h4v5h-4zM41 28h4v5h-4zM12 29h5v5h-5z',
  },
  {
    walls: 'M4 38V15h12v23zM44 38V15h12v23zM16 38V21h28v17zM22 38V11h16v27z',
    roofs: 'M2 16l8-11 8 11zM42 16l8-11 8 11zM19 12L30 0l11 12z',
    windows: 'M26 38v-7a4 4 0 0 1 8 0v7zM27 15h6v7h-6zM8 20h4v5H8zM8 29h4v5H8zM48 20h4v5h-4zM48 29h4v5h-4z',
  },
];

/** Each tree's place and size, for three kinds of meadow. */
const MEADOWS = [
  ['translate(24 37)', 'translate(38 37) scale(.7)'],
  ['translate(34 37) scale(1.1)'],
  ['translate(18 37) scale(.6)', 'translate(30 37) scale(.9)', 'translate(42 37) scale(.65)'],
];
</script>

<template>
  <svg viewBox="0 -1 60 42" aria-hidden="true">
    <ellipse cx="30" cy="37.5" rx="28" ry="3" fill="var(--leaf)" opacity="0.55" />
    <template v-if="owner === null">
      <g v-for="tree in MEADOWS[(variety ?? 0) % MEADOWS.length]" :key="tree" :transform="tree">
        <path d="M-1.3 0v-9h2.6v9z" fill="var(--wood-lit)" />
        <circle cy="-15" r="8.5" fill="var(--leaf)" />
        <path d="M0-6.5a8.5 8.5 0 0 0 6-14.5Q6-10-5-8z" fill="var(--leaf-deep)" />
      </g>
    </template>
    <g v-else stroke="var(--ink)" stroke-width="0.9" stroke-linejoin="round">
      <path :d="BUILDINGS[level].walls" fill="var(--paper)" />
      <path :d="BUILDINGS[level].roofs" :fill="seatColour(owner)" />
      <path :d="BUILDINGS[level].windows" fill="var(--brass)" stroke-width="0.6" />
    </g>
  </svg>
</template>
