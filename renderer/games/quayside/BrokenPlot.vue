<script setup lang="ts">
// When a plot changes hands, its old colour cracks in two and falls away from the new owner's.
import type { QuaysideView } from '../../../engine/games/quayside/types.ts';
import { seatColour } from '../../ui/art/seat-colours.ts';
import SeatMark from '../../ui/art/SeatMark.vue';
import { districtOf } from '../board/layout.ts';
import { areaOf } from './walkway.ts';

defineProps<{ square: number; owner: number; view: QuaysideView }>();
</script>

<template>
  <div
    :class="['broken travel', `side-${districtOf(square, view)}`]"
    :style="{ gridArea: areaOf(view, square), color: seatColour(owner) }"
    aria-hidden="true"
  >
    <span v-for="half in ['first', 'second']" :key="half" :class="half"><SeatMark :seat="owner" /></span>
  </div>
</template>

<style scoped>
.broken {
  position: relative;
  z-index: 3;
  pointer-events: none;
}

/* The boardwalk stays whole, so that the buyer's token stays in sight. */
.side-0 {
  margin-bottom: var(--walk-y);
}

.side-1 {
  margin-left: var(--walk-x);
}

.side-2 {
  margin-top: var(--walk-y);
}

.side-3 {
  margin-right: var(--walk-x);
}

span {
  position: absolute;
  inset: 0;
  display: grid;
  place-items: center;
  background: currentcolor;
  font-size: 2.4em;
  animation: fall calc(var(--ms) * 0.55) ease-in both;
}

.first {
  --side: -1;

  clip-path: polygon(0 0, 55% 0, 42% 35%, 58% 62%, 45% 100%, 0 100%);
}

.second {
  --side: 1;

  clip-path: polygon(100% 0, 55% 0, 42% 35%, 58% 62%, 45% 100%, 100% 100%);
}

@keyframes fall {
  from {
    opacity: 0.9;
  }

  15%,
  40% {
    opacity: 0.9;
    transform: translateX(calc(var(--side) * 6%)) rotate(calc(var(--side) * 4deg));
  }

  to {
    opacity: 0;
    transform: translate(calc(var(--side) * 35%), 25%) rotate(calc(var(--side) * 20deg));
  }
}
</style>
