<script setup lang="ts">
// A plot that can be lost is canvas on poles, and each district has its own kind. This draws one, 50 wide, standing
// on the point (0, 60) of a plot's box.
defineProps<{ district: number; colour: string }>();

interface Stall {
  poles: string;
  goods: [fill: string, path: string][];
  canvas: string;
  stripes: string;
}

const FISH_STALL: Stall = {
  poles: 'M-20 60V32M20 60V32',
  goods: [
    ['sea', 'M-17 45q5-6 11-1l4-3v7l-4-2q-6 4-11-1zM2 45q5-6 11-1l4-3v7l-4-2q-6 4-11-1z'],
    ['timber', 'M-21 48h42v8h-42z'],
  ],
  canvas: 'M-25 33l7-14h36l7 14q-5 7-10 0q-5 7-10 0q-5 7-10 0q-5 7-10 0q-5 7-10 0z',
  stripes: 'M-15 33l4-14h7l-1 14q-5 7-10 0zM5 33l-1-14h7l4 14q-5 7-10 0z',
};
const SAIL_TENT: Stall = {
  poles: 'M0 24V16',
  goods: [['timber-deep', 'M-11 59L0 32l11 27z']],
  canvas: 'M0 20Q-8 33-21 38L-24 59H-11Q-2 50 0 38Q2 50 11 59H24L21 38Q8 33 0 20z',
  stripes:
    'M0 20Q-4 33-13 38h8zM0 20Q4 33 13 38H5zM-21 38H21q-3.5 7-7 1q-3.5 6-7 0q-3.5 6-7 0q-3.5 6-7 0q-3.5 6-7 0q-3.5 6-7-1z',
};
const GOODS_SHELTER: Stall = {
  poles: 'M-21 60V34M21 60V34',
  goods: [
    ['timber', 'M-16 43h12q4 8 0 16h-12q-4-8 0-16zm-1.5 5h15m-15 6h15'],
    ['straw', 'M3 59q-3-10 4-13l-2-4h9l-2 4q7 3 4 13z'],
  ],
  canvas: 'M-25 38q1-19 25-19t25 19q-12-4-25-4t-25 4z',
  stripes: 'M-17 36q0-13 9-16.4l4-.5q-6 5-6 15.4zM17 36q0-13-9-16.4l-4-.5q6 5 6 15.4z',
};
const PARASOL: Stall = {
  poles: 'M0 50V16',
  goods: [
    ['straw', 'M-13 42h7l-3.5 8zM6 42h7l-3.5 8z'],
    ['foam', 'M-13.5 42a4 4.5 0 0 1 8 0zM5.5 42a4 4.5 0 0 1 8 0z'],
    ['timber', 'M-18 48h36v9h-36zM-12 53a3.5 3.5 0 1 0 .01 0zM12 53a3.5 3.5 0 1 0 .01 0z'],
  ],
  canvas: 'M-25 35Q-18 20 0 19Q18 20 25 35q-5-3-10 1q-5-3-10 1q-5-3-10 0q-5-4-10-1q-5-4-10-1z',
  stripes: 'M0 19Q-12 23-15 36q5-3 10 1zM0 19Q12 23 15 36q-5-3-10 1z',
};
const STALLS = [FISH_STALL, SAIL_TENT, GOODS_SHELTER, PARASOL];
</script>

<template>
  <g>
    <path :d="STALLS[district].poles" fill="none" stroke="var(--timber-deep)" stroke-width="2.4" />
    <path v-for="[fill, path] in STALLS[district].goods" :key="fill" :d="path" :fill="`var(--${fill})`" />
    <path :d="STALLS[district].canvas" :fill="colour" />
    <path :d="STALLS[district].stripes" fill="var(--foam)" stroke-width="0.7" />
  </g>
</template>
