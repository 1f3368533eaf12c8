<script setup lang="ts">
// This drawing is a Casino square's building. The district sets its kind, the price its size, and the owner its colour.
import { computed } from 'vue';
import { seatColour } from '../../ui/art/seat-colours.ts';

const { owner, price, district = 3 } = defineProps<{ owner: number | null; price: number; district?: number }>();

const BUILDINGS = [
  // This building is a fish stall.
  {
    walls: 'M11 39V14h3v14h32V14h3v25z',
    roof: 'M12 5h36l5 10q-4.6 5-9.2 0-4.6 5-9.2 0-4.6 5-9.2 0-4.6 5-9.2 0Q11.6 20 7 15z',
    trim: 'M20 5.5h6.5L25.4 15q-4.6 5-9.2 0zM33.5 5.5H40l3.8 9.5q-4.6 5-9.2 0z',
    lights: 'M19 33.5q7-6 15-1l5-3v8l-5-3q-8 5-15-1z',
  },
  // This building is a boat on its slipway.
  {
    walls: 'M31 26V2l17 24z',
    roof: 'M7 28h46q-4 11-13 11H19Q10 39 7 28z',
    trim: 'M28 26V7L14 26z',
    lights: 'M21 31a2 2 0 1 0 .1 0zM30 31a2 2 0 1 0 .1 0zM39 31a2 2 0 1 0 .1 0z',
  },
  // This building is a beach kiosk.
  {
    walls: 'M16 39V20h28v19z',
    roof: 'M10 22Q24 17 30 7q6 10 20 15zM30 7V0l8 2.5L30 5z',
    trim: 'M25 22l5-14 5 14z',
    lights: 'M21 25h18v8H21z',
  },
  // This building is a gabled house.
  {
    walls: 'M15 39V17h30v22z',
    roof: 'M13 18v-5h5V8h6V2h12v6h6v5h5v5z',
    trim: 'M30 7a3 3 0 1 0 .1 0z',
    lights: 'M19 22h6v6h-6zM35 22h6v6h-6zM26.5 39v-7a3.5 3.5 0 0 1 7 0v7z',
  },
];

const building = computed(() => BUILDINGS[district]);
const size = computed(() => `translate(30 39) scale(${0.76 + price / 1250}) translate(-30 -39)`);
</script>

<template>
  <svg viewBox="0 -1 60 42" aria-hidden="true" stroke="var(--ink-soft)" stroke-width="0.8" stroke-linejoin="round">
    <g :transform="size">
      <path :d="building.walls" fill="var(--paper)" />
      <path :d="building.roof" :fill="owner === null ? 'var(--stone)' : seatColour(owner)" />
      <path :d="building.trim" fill="var(--paper)" />
      <path :d="building.lights" :fill="owner === null ? 'var(--paper-shade)' : 'var(--brass)'" />
    </g>
    <path d="M2 39.5q3.5-2.5 7 0t7 0 7 0 7 0 7 0 7 0 7 0 7 0" fill="none" stroke="var(--sea)" stroke-width="1.6" />
  </svg>
</template>
