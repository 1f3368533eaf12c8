<script setup lang="ts">
// A still life of a game, made of its own pieces.
import type { GameId } from '../../engine/definition.ts';
import type { Rank } from '../../engine/hook/deck.ts';
import CardBack from './CardBack.vue';
import CardFace from './CardFace.vue';
import CornerArt from './CornerArt.vue';
import DieFace from './DieFace.vue';
import LandArt from './LandArt.vue';
import ShopArt from './ShopArt.vue';
import TokenPiece from './TokenPiece.vue';

defineProps<{ game: GameId }>();
const FAN: Rank[] = ['7', 'K', 'A', 'J'];
const PLOTS = [
  { owner: 1, level: 1, price: 150 },
  { owner: 0, level: 3, price: 280 },
  { owner: 1, level: 2, price: 60 },
];
</script>

<template>
  <div class="felt">
    <svg viewBox="0 0 300 220" aria-hidden="true">
      <circle cx="150" cy="110" r="100" fill="none" stroke="var(--felt-line)" stroke-width="1.5" />
      <circle cx="150" cy="110" r="94" fill="none" stroke="var(--felt-line)" stroke-dasharray="1 5" />
      <template v-if="game === 'hook'">
        <g transform="rotate(-28 150 250)"><CardBack x="107" y="42" width="86" height="120" /></g>
        <g v-for="(rank, index) in FAN" :key="rank" :transform="`rotate(${index * 14 - 14} 150 250)`">
          <rect x="104" y="44" width="88" height="121" rx="8" fill="var(--shadow)" />
          <CardFace :rank="rank" x="107" y="42" width="86" height="120" />
        </g>
      </template>
      <template v-else>
        <g
          v-for="(plot, index) in PLOTS"
          :key="index"
          :transform="`translate(${21 + index * 87} ${index === 1 ? 30 : 42})`"
        >
          <rect y="4" width="84" height="78" rx="7" fill="var(--shadow-deep)" />
          <rect width="84" height="78" rx="7" fill="var(--paper)" />
          <LandArt v-if="game === 'land'" :owner="plot.owner" :level="plot.level" x="4" y="6" width="76" height="64" />
          <ShopArt v-else :owner="plot.owner" :price="plot.price" y="6" width="84" height="64" />
        </g>
        <template v-if="game === 'land'">
          <TokenPiece :seat="0" x="42" y="108" width="54" height="80" />
          <g transform="rotate(-14 130 160)"><DieFace :face="5" x="104" y="134" width="48" height="52" /></g>
          <g transform="rotate(12 180 160)"><DieFace :face="3" x="156" y="128" width="48" height="52" /></g>
          <TokenPiece :seat="1" x="210" y="108" width="54" height="80" />
        </template>
        <template v-else>
          <CornerArt kind="casino" x="42" y="98" width="146" height="102" />
          <g transform="rotate(16 220 160)"><DieFace :face="6" casino x="190" y="128" width="56" height="60" /></g>
        </template>
      </template>
    </svg>
  </div>
</template>

<style scoped>
div {
  position: relative;
  overflow: hidden;
}

div > svg {
  position: absolute;
  width: 100%;
  height: 100%;
}
</style>
