<script setup lang="ts">
import { seatColour } from '../../ui/art/seat-colours.ts';
import { BUILDINGS } from './buildings.ts';
import SceneryArt from './SceneryArt.vue';
// A plot shows its district's scenery until it is bought, and then a building that grows with its level.

const { district = 1, variety = 0 } = defineProps<{
  owner: number | null;
  level: number;
  district?: number;
  variety?: number;
}>();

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
