<script setup lang="ts">
// Confetti falls over the result card for a game that is won, and for longer over the whole window for a match.
import { seatColour } from '../ui/art/seat-colours.ts';

const props = defineProps<{ isGrand: boolean }>();
const [count, width, spell] = props.isGrand ? [120, 100, 1600] : [36, 24, 400];

// Irrational steps spread the pieces evenly without their looking arranged.
const spread = (index: number, step: number): number => (index * step) % 1;
const pieces = Array.from({ length: count }, (_, index) => ({
  right: `${spread(index, 0.618) * width}vw`,
  '--sway': `${(index % 7) - 3}vw`,
  '--spin': `${(index % 9) * 160 - 640}deg`,
  animationDelay: `${spread(index, 0.755) * spell}ms`,
  animationDuration: `${1500 + spread(index, 0.57) * 900}ms`,
  background: index % 2 ? 'var(--brass-lit)' : seatColour(index / 2),
}));
</script>

<template>
  <div class="confetti travel"><i v-for="(piece, index) in pieces" :key="index" :style="piece" /></div>
</template>

<style scoped>
div {
  position: fixed;
  z-index: 8;
  inset: 0;
  overflow: clip;
  pointer-events: none;
}

i {
  position: absolute;
  top: -1em;
  width: 0.55em;
  height: 0.9em;
  animation: fall ease-in;
}

@keyframes fall {
  70% {
    opacity: 1;
  }

  to {
    opacity: 0;
    transform: translate(var(--sway), 85vh) rotate(var(--spin));
  }
}
</style>
