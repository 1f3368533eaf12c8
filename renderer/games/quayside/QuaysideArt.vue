<script setup lang="ts">
import { useId } from 'vue';
import DieFace from '../../ui/art/DieFace.vue';
import FerryArt from './FerryArt.vue';
import LighthouseArt from './LighthouseArt.vue';
import PlotArt from './PlotArt.vue';

const DICE = [3, 5, 1, 4];
const PLOTS = [
  { owner: 0, street: 4 },
  { owner: 0, street: 4, hasHouse: true },
  { owner: 1, street: 1, isExposed: true },
];
const sky = useId();
</script>

<template>
  <linearGradient :id="sky" x2="0" y2="1">
    <stop stop-color="var(--day)" />
    <stop offset="1" stop-color="var(--day-low)" />
  </linearGradient>
  <rect x="21" y="24" width="258" height="176" rx="10" fill="var(--shadow-deep)" />
  <rect x="21" y="20" width="258" height="176" rx="10" fill="var(--water-lit)" />
  <path d="M21 84V30a10 10 0 0 1 10-10h238a10 10 0 0 1 10 10v54z" :fill="`url(#${sky})`" />
  <circle cx="199" cy="39" r="10" fill="var(--brass-lit)" />
  <path
    d="M84 37a5 5 0 0 1 6-6a8 8 0 0 1 15 0a5 5 0 0 1 8 6zM243 36a4 4 0 0 1 5-5a7 7 0 0 1 13 0a4 4 0 0 1 7 5z"
    fill="var(--foam)"
  />
  <path d="M21 84V60q40-16 90-2t90 4q44-14 78-4v26z" fill="var(--water)" opacity="0.3" />
  <path d="M21 91h258v5H21z" fill="var(--water)" />
  <path :d="[34, 80, 126, 172, 218, 262].map((x) => `M${x} 90h4v9h-4z`).join('')" fill="var(--timber-deep)" />
  <path d="M21 84h258v7H21z" fill="var(--timber)" />
  <g v-for="(plot, index) in PLOTS" :key="index" :transform="`translate(${26 + 83 * index} 38) scale(0.77)`">
    <PlotArt v-bind="plot" />
  </g>
  <path
    d="M30 112q4 3 8 0q4 3 8 0M40 132q4 3 8 0q4 3 8 0M168 110q4 3 8 0q4 3 8 0M186 130q4 3 8 0q4 3 8 0"
    fill="none"
    stroke="var(--glint)"
    stroke-linecap="round"
  />
  <g transform="translate(72 94) scale(0.75)"><FerryArt /></g>
  <g transform="translate(218 90) scale(0.85)"><LighthouseArt /></g>
  <path d="M36 176h228q-3 15-20 15H56q-17 0-20-15z" fill="var(--hull)" />
  <path d="M40 168h220l4 9H36z" fill="var(--timber)" />
  <g v-for="(face, slot) in DICE" :key="slot" :transform="`translate(${54 + 52 * slot} 141)`">
    <rect v-if="slot === 1" x="-3" y="-3" width="40" height="42" rx="10" fill="var(--brass)" />
    <DieFace :face="face" width="34" height="37" />
  </g>
</template>
