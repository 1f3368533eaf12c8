<script setup lang="ts">
import { computed, onWatcherCleanup, useTemplateRef, watch } from 'vue';
import type { BoardEvent, BoardView } from '../../../engine/board/types.ts';
import { useSettings } from '../../stores/settings.ts';
import { useMotion } from '../../stores/stage.ts';
import { cellOf } from './geometry.ts';
import TokenPiece from './TokenPiece.vue';

const props = defineProps<{ seat: number; view: BoardView }>();
const motionOf = useMotion<BoardEvent>();
const element = useTemplateRef('element');
const settings = useSettings();

const HOP_HEIGHT = 0.28;
const position = computed(() => props.view.positions[props.seat]);

/** The element is one cell in size, so percentages place it at any size of window. */
function between(from: number, to: number, lift = 0): string {
  const [start, end] = [cellOf(from, props.view), cellOf(to, props.view)];
  return `translate(${(start.column + end.column) * 50}%, ${(start.row + end.row) * 50 - lift * 100}%)`;
}

watch(
  () => motionOf('moved'),
  (motion) => {
    if (motion?.event.seat !== props.seat || settings.reducedMotion) return;
    const { path } = motion.event;
    const ringSize = props.view.squares.length;
    const stops = [(path[0] + ringSize - 1) % ringSize, ...path];
    const keyframes = stops.flatMap((square, index) => [
      { transform: between(square, square), easing: 'ease-out' },
      ...(index < path.length ? [{ transform: between(square, path[index], HOP_HEIGHT), easing: 'ease-in' }] : []),
    ]);
    const hops = element.value?.animate(keyframes, motion.duration);
    onWatcherCleanup(() => hops?.cancel());
  },
  { flush: 'post' },
);
</script>

<template>
  <div ref="element" class="token" :style="{ transform: between(position, position) }" :data-position="position">
    <div :class="['piece', seat === 0 ? 'left' : 'right', { jailed: view.jail[seat] > 0 }]">
      <TokenPiece :seat="seat" />
    </div>
  </div>
</template>

<style scoped>
.token {
  position: relative;
  z-index: 2;
  grid-area: 1 / 1;
  pointer-events: none;
  will-change: transform;
}

.piece {
  position: absolute;
  bottom: 27%;
  height: 76%;
  aspect-ratio: 2 / 3;
}

.piece svg {
  position: absolute;
  height: 100%;
}

.left {
  right: 50%;
}

.right {
  left: 50%;
}

.jailed::after {
  content: '';
  position: absolute;
  inset: 4% 0;
  border: 0.14em solid var(--ink);
  border-radius: 0.3em;
  background: repeating-linear-gradient(90deg, transparent 0 21%, var(--ink) 21% 27%);
}
</style>
