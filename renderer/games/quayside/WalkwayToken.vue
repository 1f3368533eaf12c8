<script setup lang="ts">
// A player's token hops along the boardwalk. The token of the player on turn stands in a pool of light.
import { useTemplateRef } from 'vue';
import type { QuaysideView } from '../../../engine/games/quayside/types.ts';
import TokenPiece from '../board/TokenPiece.vue';
import { useTokenMove } from '../board/use-token-move.ts';
import { onWalkway, stanceOf, type Spot } from './walkway.ts';

const props = defineProps<{ seat: number; spot: Spot; view: QuaysideView }>();
const element = useTemplateRef('element');

const SIZE = { width: 1.8, height: 2.7 };
const HOP_HEIGHT = 0.9;

useTokenMove(props, (stops, duration) => {
  const walk = stops.map((square) => ({ transform: onWalkway(props.view, square) }));
  const hop = { translate: ['0 0', `0 ${-HOP_HEIGHT}em`, '0 0'], easing: ['ease-out', 'ease-in'] };
  const hops = stops.length - 1;
  return [
    element.value?.animate(walk, duration),
    element.value?.firstElementChild?.animate(hop, { duration: duration / hops, iterations: hops }),
  ];
});
</script>

<template>
  <div ref="element" class="token" :style="{ transform: onWalkway(view, spot.square) }" :data-token="seat">
    <div :class="['piece', { lit: view.mover === seat && view.roundsLeft > 0 }]" :style="stanceOf(view, spot, SIZE)">
      <TokenPiece :seat="seat" />
    </div>
  </div>
</template>

<style scoped>
.token {
  z-index: 3;
  display: grid;
  grid-area: 2 / 2;
  place-items: center;
  pointer-events: none;
  will-change: transform;
}

.piece {
  position: relative;
  transition: transform 0.15s;
}

svg {
  position: absolute;
  width: 100%;
  height: 100%;
}

.lit::before {
  content: '';
  position: absolute;
  inset: -0.35em -0.8em;
  border-radius: 50%;
  background: radial-gradient(closest-side, var(--foam) 62%, var(--brass-lit) 66% 78%, transparent);
  animation: light 0.45s var(--ease-out);
}

@keyframes light {
  from {
    opacity: 0;
    transform: scale(2.4);
  }
}
</style>
