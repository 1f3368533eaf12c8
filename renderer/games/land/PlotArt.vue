<script setup lang="ts">
import { seatColour } from '../../ui/art/seat-colours.ts';
import SceneryArt from './SceneryArt.vue';
// A plot shows its district's scenery until it is bought, and then a building that grows with its level.

const { district = 1, variety = 0 } = defineProps<{
  owner: number | null;
  level: number;
  district?: number;
  variety?: number;
}>();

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

/** These transforms place the scenery on each of three kinds of unowned plot, and then beside a small building. */
const WILDS = [
  ['translate(22 38)', 'translate(42 38) scale(.8)'],
  ['translate(19 38) scale(.7)', 'translate(38 38) scale(1.1)'],
  ['translate(14 38) scale(.65)', 'translate(31 38) scale(1.05)', 'translate(47 38) scale(.7)'],
];
const GARDEN = ['translate(7 38) scale(.6)', 'translate(53 38) scale(.7)'];
</script>

<template>
  <svg viewBox="0 -1 60 42" aria-hidden="true">
    <ellipse cx="30" cy="38" rx="30" ry="3" :fill="district === 3 ? 'var(--sea)' : 'var(--leaf)'" opacity="0.6" />
    <SceneryArt
      v-for="(place, index) in owner === null ? WILDS[variety % WILDS.length] : level < 2 ? GARDEN : []"
      :key="place"
      :transform="place"
      :district="district"
      :other="index === 1"
    />
    <g v-if="owner !== null" stroke="var(--ink)" stroke-width="0.9" stroke-linejoin="round">
      <path :d="BUILDINGS[level].walls" fill="var(--paper)" />
      <path :d="BUILDINGS[level].roofs" :fill="seatColour(owner)" />
      <path :d="BUILDINGS[level].windows" fill="var(--brass)" stroke-width="0.6" />
    </g>
  </svg>
</template>
