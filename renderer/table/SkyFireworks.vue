<script setup lang="ts">
// Once the scores are counted, fireworks hang in the sky, the largest in the winner's colour and with their mark.
import { computed } from 'vue';
import { useStage } from './stage.ts';
import { seatColour } from '../ui/art/seat-colours.ts';
import { seatShape } from '../ui/art/shapes.ts';

const stage = useStage();
const winner = computed(() => (stage.count?.isDone ? stage.count.litSeat : undefined));

const BURSTS = [
  { x: 46, y: 46, size: 0.7, isWinners: true },
  { x: 108, y: 28, size: 0.55, isWinners: false },
  { x: 182, y: 42, size: 1.05, isWinners: true },
  { x: 254, y: 50, size: 0.5, isWinners: false },
  { x: 304, y: 28, size: 0.6, isWinners: true },
];
</script>

<template>
  <svg v-if="winner !== undefined" class="fireworks" viewBox="0 0 360 84" preserveAspectRatio="xMinYMid">
    <g v-for="({ x, y, size, isWinners }, index) in BURSTS" :key="x" :transform="`translate(${x} ${y}) scale(${size})`">
      <g
        :class="{ bursting: stage.count?.isFresh }"
        :style="{
          '--colour': isWinners ? seatColour(winner) : 'var(--brass)',
          animationDelay: `${((index * 3) % BURSTS.length) * 140}ms`,
        }"
      >
        <!-- Dashes round a thick ring make the rays, and round a thin one the sparks. -->
        <circle r="20" pathLength="16" stroke-width="15" stroke-dasharray="0.28 0.72" />
        <circle r="33" pathLength="16" class="sparks" />
        <path v-if="isWinners" :d="seatShape(winner)" transform="scale(0.7)" />
      </g>
    </g>
  </svg>
</template>

<style scoped>
circle {
  fill: none;
  stroke: color-mix(in oklch, var(--colour), var(--foam) 25%);
}

.sparks {
  stroke: var(--brass-lit);
  stroke-dasharray: 0 1;
  stroke-dashoffset: -0.14;
  stroke-linecap: round;
  stroke-width: 3.4;
}

path {
  fill: var(--foam);
}

.bursting {
  animation: burst 0.6s var(--ease-out) backwards;
}

@keyframes burst {
  from {
    opacity: 0;
    transform: scale(0.1);
  }
}
</style>
