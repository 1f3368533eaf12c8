<script setup lang="ts">
// These coins cross from the buyer's plate to the seller's, one for each coin of the toll.
import type { QuaysideView } from '../../../engine/games/quayside/types.ts';
import { rowOf, sideOf } from '../board/layout.ts';

const props = defineProps<{ from: number; to: number; count: number; view: QuaysideView }>();

/** Each coin's box covers all the plates, so a quarter of it reaches from their middle to the middle of one. */
const atPlate = (seat: number): string =>
  `translate(${25 * sideOf(seat)}%, ${props.view.scores.length > 2 ? 25 * rowOf(seat) : 0}%)`;
</script>

<template>
  <div class="coins travel" aria-hidden="true">
    <span
      v-for="coin in count"
      :key="coin"
      :style="{ '--from': atPlate(from), '--to': atPlate(to), '--turn': coin - 1 }"
    />
  </div>
</template>

<style scoped>
.coins,
span {
  position: absolute;
  z-index: 4;
  inset: 0;
  pointer-events: none;
}

span {
  display: grid;
  place-items: center;
  animation: cross calc(var(--ms) * 0.5) calc(var(--ms) * 0.06 * var(--turn)) ease-in-out both;
}

span::before {
  content: '';
  width: 1.4em;
  height: 1.4em;
  border: 0.2em solid var(--brass);
  border-radius: 50%;
  background: var(--brass-lit);
  box-shadow: 0 0 0 1px var(--ink);
}

@keyframes cross {
  0% {
    opacity: 0;
    transform: var(--from);
  }

  15%,
  85% {
    opacity: 1;
  }

  100% {
    opacity: 0;
    transform: var(--to);
  }
}
</style>
