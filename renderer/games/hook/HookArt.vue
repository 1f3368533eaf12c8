<script setup lang="ts">
import type { Rank } from '../../../engine/games/cards/deck.ts';
import CardBack from '../cards/CardBack.vue';
import CardFace from '../cards/CardFace.vue';

const FAN: Rank[] = ['7', 'K', 'A', 'J'];
</script>

<template>
  <g transform="rotate(-28 150 250)"><CardBack x="107" y="42" width="86" height="120" /></g>
  <g v-for="(rank, index) in FAN" :key="rank" :transform="`rotate(${index * 14 - 14} 150 250)`">
    <rect x="104" y="44" width="88" height="121" rx="8" fill="var(--shadow)" />
    <CardFace :rank="rank" x="107" y="42" width="86" height="120" />
  </g>
</template>
