<script setup lang="ts">
import { computed } from 'vue';
import type { Rank } from '../../../engine/games/cards/deck.ts';
import { CROWN, FISH, HOOK } from '../../ui/art/shapes.ts';

/** A card that `isTiny` shows its rank alone, since its corner would be too small to read. */
const props = defineProps<{ rank: Rank; isTiny?: boolean }>();

const pairs = (...heights: number[]): number[][] => heights.flatMap((y) => [36, 64].map((x) => [x, y]));
const singles = (...heights: number[]): number[][] => heights.map((y) => [50, y]);

const PIPS: Partial<Record<Rank, number[][]>> = {
  2: singles(42, 98),
  3: singles(38, 70, 102),
  4: pairs(42, 98),
  5: [...pairs(42, 98), ...singles(70)],
  6: pairs(40, 70, 100),
  7: [...pairs(40, 70, 100), ...singles(55)],
  8: [...pairs(40, 70, 100), ...singles(55, 85)],
  9: [...pairs(36, 58, 82, 104), ...singles(70)],
  10: [...pairs(36, 60, 80, 104), ...singles(48, 92)],
};

// Suits never matter, so every card shows a fish. Cards of a rank share a colour, which helps to spot a catch.
const INKS = ['moss', 'slate', 'coral', 'sky', 'violet', 'amber', 'rose', 'teal', 'ink'];
const COURT_INKS: Partial<Record<Rank, string>> = { J: 'amber', Q: 'rose', K: 'sky', A: 'teal' };
const ink = computed(() => `var(--${COURT_INKS[props.rank] ?? INKS[Number(props.rank) % INKS.length]})`);
const fish = computed(() => {
  const pips = PIPS[props.rank]?.map(([x, y]) => `translate(${x} ${y}) scale(${y > 70 ? -1.1 : 1.1} 1.1)`);
  return pips ?? (props.rank === 'A' ? ['translate(50 70) rotate(35) scale(3.4)'] : []);
});
</script>

<template>
  <svg viewBox="0 0 100 140" aria-hidden="true" :fill="ink">
    <rect x="0.5" y="0.5" width="99" height="139" rx="8" fill="var(--paper)" stroke="var(--stone)" />
    <text v-if="isTiny" class="alone" x="50" y="98">{{ rank }}</text>
    <template v-else>
      <text v-for="turn in [0, 180]" :key="turn" x="6" y="24" :transform="`rotate(${turn} 50 70)`">{{ rank }}</text>
      <g v-for="place in fish" :key="place" :transform="place">
        <path :d="FISH" />
        <circle cx="-5.5" cy="-0.8" r="1.1" fill="var(--paper)" />
      </g>
      <g v-if="fish.length === 0">
        <rect
          x="20"
          y="30"
          width="60"
          height="80"
          rx="6"
          :fill="rank === 'J' ? 'var(--card-back)' : ink"
          stroke="var(--brass)"
          stroke-width="2.5"
        />
        <path v-if="rank === 'J'" class="barb" :d="HOOK" transform="translate(56 72) scale(3.1)" />
        <template v-else>
          <path :d="CROWN" transform="translate(50 50) scale(1.4)" fill="var(--brass-lit)" />
          <path v-if="rank === 'K'" :d="FISH" transform="translate(50 80) scale(2.4 3)" fill="var(--paper)" />
          <path v-else d="M42 100h16l-2-6 17-15Q69 64 50 63T27 79l17 15z" fill="var(--paper)" />
          <circle v-if="rank === 'K'" cx="37" cy="78" r="2.4" />
          <path v-else d="M50 92V67M47 92L38 71M53 92l9-21" :stroke="ink" stroke-width="1.6" />
        </template>
      </g>
    </template>
  </svg>
</template>

<style scoped>
text {
  font: 700 23px var(--font-display);
  letter-spacing: -1.5px;
}

.alone {
  font-size: 76px;
  text-anchor: middle;
}

.barb {
  fill: none;
  stroke: var(--brass-lit);
  stroke-width: 1.6;
  stroke-linecap: round;
  stroke-linejoin: round;
}
</style>
