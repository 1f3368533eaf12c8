<script setup lang="ts">
import DieFace from '../../ui/art/DieFace.vue';
import TerraceArt from './TerraceArt.vue';

const DICE = [3, 5, 1, 4];
</script>

<template>
  <rect x="21" y="34" width="258" height="84" rx="8" fill="var(--shadow-deep)" />
  <rect x="21" y="30" width="258" height="84" rx="8" fill="var(--paper)" />
  <g v-for="plot in 3" :key="plot" :transform="`translate(${80 * plot - 50} 52) scale(0.667 0.9)`">
    <TerraceArt :owner="0" :street="4" :has-house="plot === 2" />
  </g>
  <g v-for="(face, slot) in DICE" :key="slot" :transform="`translate(${40 + 57 * slot} ${slot === 1 ? 128 : 140})`">
    <rect v-if="slot === 1" x="-4" y="-4" width="56" height="56" rx="14" fill="var(--brass)" />
    <DieFace :face="face" width="48" height="51" />
  </g>
</template>
