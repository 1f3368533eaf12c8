<script setup lang="ts">
import { computed, useTemplateRef } from 'vue';
import { cellOf, isCrowded, sideOf, type RingView } from './layout.ts';
import TokenPiece from './TokenPiece.vue';
import { useTokenMove } from './use-token-move.ts';

const props = defineProps<{ seat: number; view: RingView; jailed?: boolean }>();
const element = useTemplateRef('element');

const HOP_HEIGHT = 0.28;
/** Quicker hops than this would be a jitter, so the token makes one leap along its path instead. */
const QUICKEST_HOP_MS = 80;
/** These are the spacing and size of two, three and four tokens on one square, as fractions of a token's width. */
const HUDDLES = [
  { spacing: 1, size: 1 },
  { spacing: 0.68, size: 0.92 },
  { spacing: 0.53, size: 0.82 },
];
const position = computed(() => props.view.positions[props.seat]);

/** Two tokens each keep to one side of a square. Three or four shrink to fit side by side. */
const stance = computed(() => {
  const { view, seat } = props;
  if (!isCrowded(view)) return { '--shift': sideOf(seat) / 2 };
  const here = view.positions.flatMap((square, other) =>
    square === position.value && (other === seat || !view.out.includes(other)) ? [other] : [],
  );
  const ranks = Math.max(2, here.length);
  const { spacing, size } = HUDDLES[ranks - 2];
  return { '--shift': (here.indexOf(seat) - (ranks - 1) / 2) * spacing, '--size': size };
});

/** The token's element is one cell in size, so percentages place it correctly at any size of window. */
function between(from: number, to: number, lift = 0): string {
  const [start, end] = [cellOf(from, props.view), cellOf(to, props.view)];
  return `translate(${(start.column + end.column) * 50}%, ${(start.row + end.row) * 50 - lift * 100}%)`;
}

function hopping(stops: number[]): Record<string, string>[] {
  return stops.flatMap((square, index) => [
    { transform: between(square, square), easing: 'ease-out' },
    ...(index < stops.length - 1
      ? [{ transform: between(square, stops[index + 1], HOP_HEIGHT), easing: 'ease-in' }]
      : []),
  ]);
}

function leaping(stops: number[]): Record<string, string>[] {
  const lift = (index: number): number => HOP_HEIGHT * Math.sin((Math.PI * index) / (stops.length - 1));
  return stops.map((square, index) => ({ transform: between(square, square, lift(index)) }));
}

useTokenMove(props, (stops, duration) => {
  const canHop = duration / (stops.length - 1) >= QUICKEST_HOP_MS;
  return [element.value?.animate(canHop ? hopping(stops) : leaping(stops), duration)];
});
</script>

<template>
  <div ref="element" class="token" :style="{ transform: between(position, position) }" :data-position="position">
    <div :class="['piece', { jailed, out: view.out.includes(seat) }]" :style="stance">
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

/* The piece stands between a square's name and its price, so that it covers neither. */
.piece {
  position: absolute;
  bottom: 21%;
  left: 50%;
  height: 56%;
  aspect-ratio: 2 / 3;
  transform: translateX(calc((var(--shift) - 0.5) * 100%)) scale(var(--size, 1));
  transform-origin: bottom;
}

/* A pool of light sets the piece off from the picture on its square. */
.piece::before {
  content: '';
  position: absolute;
  inset: 0 -32% 2%;
  background: radial-gradient(closest-side, var(--foam) 55%, transparent);
}

.piece svg {
  position: absolute;
  height: 100%;
}

.out {
  opacity: 0;
  transform: translateX(calc((var(--shift) - 0.5) * 100%)) rotate(90deg);
  transition:
    transform 0.5s ease-in,
    opacity 0.5s 0.5s;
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
