<script setup lang="ts">
import { seatColour } from '../ui/art/seat-colours.ts';

// The golden angle spreads the pieces evenly without their looking arranged.
const PIECES = Array.from({ length: 56 }, (_, index) => ({
  '--x': `${Math.cos(index * 2.4) * (24 + (index % 7) * 4)}cqw`,
  '--y': `${Math.sin(index * 2.4) * (26 + (index % 5) * 5)}cqh`,
  '--spin': `${(index % 9) * 130 - 520}deg`,
  background: index % 2 ? 'var(--brass-lit)' : seatColour(index / 2),
}));
</script>

<template>
  <i v-for="(piece, index) in PIECES" :key="index" class="travel" :style="piece" />
</template>

<style scoped>
i {
  position: absolute;
  width: 0.55em;
  height: 0.9em;
  opacity: 0;
  animation: burst 1.9s var(--ease-out);
}

@keyframes burst {
  0%,
  60% {
    opacity: 1;
  }

  100% {
    transform: translate(var(--x), calc(var(--y) + 10cqh)) rotate(var(--spin));
  }
}
</style>
