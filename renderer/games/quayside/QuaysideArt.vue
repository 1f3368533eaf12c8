<script setup lang="ts">
import DieFace from '../../ui/art/DieFace.vue';
import FerryArt from './FerryArt.vue';
import PlotArt from './PlotArt.vue';

const DICE = [3, 5, 1, 4];
const PLOTS = [
  { owner: 0, street: 4 },
  { owner: 0, street: 4, hasHouse: true },
  { owner: 1, street: 1, isExposed: true },
];
</script>

<template>
  <rect x="21" y="24" width="258" height="176" rx="10" fill="var(--shadow-deep)" />
  <rect x="21" y="20" width="258" height="176" rx="10" fill="var(--water-lit)" />
  <path d="M21 80V30a10 10 0 0 1 10-10h238a10 10 0 0 1 10 10v50z" fill="var(--quay)" />
  <path d="M21 80h258v9H21z" fill="var(--timber)" />
  <g v-for="(plot, index) in PLOTS" :key="index" :transform="`translate(${26 + 83 * index} 34) scale(0.77)`">
    <PlotArt v-bind="plot" />
  </g>
  <g transform="translate(110 91) scale(0.75)"><FerryArt /></g>
  <g v-for="(face, slot) in DICE" :key="slot" :transform="`translate(${50 + 53 * slot} 144)`">
    <rect v-if="slot === 1" x="-3" y="-3" width="46" height="48" rx="12" fill="var(--brass)" />
    <DieFace :face="face" width="40" height="43" />
  </g>
</template>
