<script setup lang="ts">
import type { Rank } from '../../../engine/games/cards/deck.ts';
import CardFace from '../cards/CardFace.vue';
import CreelBasket from './CreelBasket.vue';

const CATCH: Rank[] = ['7', 'Q', '3', '7'];
</script>

<template>
  <g v-for="(rank, index) in CATCH" :key="index" :transform="`rotate(${index * 17 - 25.5} 150 205)`">
    <rect x="113" y="24" width="72" height="99" rx="7" fill="var(--shadow)" />
    <rect v-if="rank === '7'" x="112" y="19" width="76" height="104" rx="8" fill="var(--brass)" />
    <CardFace :rank="rank" x="115" y="22" width="70" height="98" />
  </g>
  <CreelBasket :cards="12" :seat="0" transform="translate(87 102) scale(1.05)" />
</template>
