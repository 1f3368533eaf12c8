<script setup lang="ts">
// In a buy-out, the plot's old colour cracks in two and falls away from the new owner's.
import { computed } from 'vue';
import type { QuaysideView } from '../../../engine/games/quayside/types.ts';
import { seatColour } from '../../ui/art/seat-colours.ts';
import { cellOf } from '../board/layout.ts';

const props = defineProps<{ square: number; owner: number; view: QuaysideView }>();
const cell = computed(() => cellOf(props.square, props.view));
</script>

<template>
  <div
    class="broken travel"
    :style="{ gridArea: `${cell.row + 1} / ${cell.column + 1}`, color: seatColour(owner) }"
    aria-hidden="true"
  >
    <span class="first" /><span class="second" />
  </div>
</template>

<style scoped>
.broken {
  position: relative;
  pointer-events: none;
}

span {
  position: absolute;
  inset: 0;
  background: currentcolor;
  animation: fall var(--ms) ease-in both;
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
  0%,
  30% {
    opacity: 0.85;
    transform: none;
  }

  40% {
    opacity: 0.85;
    transform: translateX(calc(var(--side) * 7%)) rotate(calc(var(--side) * 4deg));
  }

  70%,
  100% {
    opacity: 0;
    transform: translate(calc(var(--side) * 35%), 25%) rotate(calc(var(--side) * 20deg));
  }
}
</style>
