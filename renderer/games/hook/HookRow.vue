<script setup lang="ts">
// This is the row of cards with Golden Hook's own motion: a flip that may hang in the air, and a catch on a line.
import { computed } from 'vue';
import type { CardEvent } from '../../../engine/games/cards/row.ts';
import type { HookView } from '../../../engine/games/hook/types.ts';
import { signed } from '../../app/i18n.ts';
import { useMotion } from '../../table/stage.ts';
import { HOOK } from '../../ui/art/shapes.ts';
import CardRow from '../cards/CardRow.vue';
import { translate, type Point, type RowPlaces } from '../cards/layout.ts';
import { onPile, rowPoint } from './layout.ts';
import { isTense } from './stakes.ts';

const props = defineProps<{ view: HookView; piles: Point[] }>();
const motionOf = useMotion<CardEvent>();

const places: RowPlaces = {
  inRow: (index, length) => translate(rowPoint(index, length)),
  playedFrom: (seat) => onPile(props.piles[seat]),
  sweptTo: (seat) => onPile(props.piles[seat]),
};
const tense = computed(() => {
  const played = motionOf('played');
  return played && isTense(played.event.seat, props.view);
});

const caught = computed(() => motionOf('caught'));
const isByPair = computed(() => caught.value && caught.value.event.cards[0] === caught.value.event.cards.at(-1));
/** The line runs from the tip of the catcher's rod to the middle of the catch. */
const line = computed(() => {
  if (!caught.value) return undefined;
  const { seat, cards } = caught.value.event;
  const left = props.view.row.length;
  const [pile, bite] = [props.piles[seat], rowPoint(left + (cards.length - 1) / 2, left + cards.length)];
  return {
    '--from-x': `calc(${pile.x}cqw + var(--tip-x))`,
    '--from-y': `calc(${pile.y}cqh + var(--tip-y))`,
    '--to-x': `${bite.x}cqw`,
    '--to-y': `${bite.y}cqh`,
    '--reel': `${caught.value.duration}ms`,
  };
});
</script>

<template>
  <div :class="['row-of-cards', { tense, 'by-pair': isByPair }]" :style="line">
    <div v-if="caught" :key="caught.id" class="travel" aria-hidden="true">
      <i class="splash" />
      <i class="line" />
      <svg class="barb" viewBox="-9 -12 15 23">
        <path :d="HOOK" stroke="var(--ink)" stroke-width="3.8" />
        <path :d="HOOK" />
      </svg>
    </div>
    <CardRow :row="view.row" :places="places" />
    <b v-if="caught && !caught.moment" :key="`size ${caught.id}`" class="figures" aria-hidden="true">
      {{ signed(caught.event.cards.length) }}
    </b>
  </div>
</template>

<style scoped>
.row-of-cards {
  --tip: translate(var(--from-x), var(--from-y));
  --bite: translate(var(--to-x), var(--to-y));
  --across: calc(var(--to-x) - var(--from-x));
  --down: calc(var(--to-y) - var(--from-y));
}

/* What is left of the row drifts back to the middle after a catch, also when no flip follows. */
.row-of-cards :deep(.playing-card) {
  transition: transform 0.2s var(--ease-out);
}

.row-of-cards :deep(.leaving) {
  z-index: 2;
  animation: reel-in var(--reel) ease-in-out forwards;
}

.row-of-cards :deep(.light) {
  box-shadow: 0 0 0 0.22em var(--brass);
  animation: none;
}

/* The cards that made the catch stand out of the row: the one just played, and its twin if it has one. */
.row-of-cards :deep(.leaving:last-child > div),
.by-pair :deep(:nth-child(1 of .leaving) > div) {
  transform: translateY(-9%);
}

.tense :deep(.arriving) {
  animation: hang var(--duration) ease-in-out;
}

.tense :deep(.turning .front) {
  animation: turn-up calc(var(--duration) * 0.2) calc(var(--duration) * 0.6) linear backwards;
}

.tense :deep(.back) {
  animation: turn-up calc(var(--duration) * 0.2) calc(var(--duration) * 0.6) linear reverse backwards;
}

i,
.barb,
b {
  position: absolute;
}

.line {
  z-index: 3;
  top: var(--from-y);
  left: var(--from-x);
  width: hypot(var(--across), var(--down));
  height: 2px;
  background: var(--brass-lit);
  box-shadow: 0 0 0 1px var(--shadow-deep);
  rotate: atan2(var(--down), var(--across));
  transform-origin: left;
  animation: pay-out var(--reel) ease-in-out forwards;
}

.barb {
  z-index: 3;
  top: -0.3em;
  left: -1.55em;
  width: 2em;
  fill: none;
  stroke: var(--brass);
  stroke-linecap: round;
  stroke-linejoin: round;
  stroke-width: 2.4;
  animation: cast var(--reel) ease-in-out forwards;
}

.splash {
  top: var(--to-y);
  left: var(--to-x);
  width: calc(var(--card) * 3.6);
  height: calc(var(--card) * 2);
  border: 0.5em double var(--foam);
  border-radius: 50%;
  opacity: 0;
  translate: -50% -50%;
  animation: spread calc(var(--reel) * 0.6) calc(var(--reel) * 0.35) ease-out;
}

b {
  z-index: 3;
  top: 62cqh;
  left: var(--to-x);
  padding-inline: 0.6em;
  border-radius: 1em;
  background: var(--brass-lit);
  color: var(--ink);
  font: 700 1.5em / 1.3 var(--font-display);
  translate: -50% -50%;
}

@keyframes hang {
  0% {
    transform: var(--hand);
  }

  25%,
  60%,
  82% {
    transform: var(--place) translateY(-5%) scale(1.14);
  }

  34%,
  52% {
    transform: var(--place) translateY(-5%) scale(1.14) rotate(-3deg);
  }

  43% {
    transform: var(--place) translateY(-5%) scale(1.14) rotate(3deg);
  }
}

/* The cards close on the hook, tug at it, come in with the line, and drop from the rod onto the pile. */
@keyframes reel-in {
  0%,
  26% {
    transform: var(--place);
  }

  44% {
    transform: var(--bite) translateX(calc(var(--order) * 50% - 22%)) rotate(calc(var(--order) * 50deg - 30deg));
  }

  54% {
    transform: var(--bite) translateX(calc(var(--order) * 50% - 22%)) rotate(calc(var(--order) * 50deg - 12deg));
  }

  86% {
    transform: var(--tip) scale(var(--pile-scale)) rotate(calc(var(--order) * 40deg - 28deg));
  }

  100% {
    transform: var(--pile);
  }
}

@keyframes pay-out {
  0%,
  86%,
  100% {
    transform: scaleX(0);
  }

  24%,
  54% {
    transform: none;
  }
}

@keyframes cast {
  0%,
  86% {
    opacity: 1;
    transform: var(--tip);
  }

  24%,
  54% {
    transform: var(--bite);
  }

  100% {
    opacity: 0;
    transform: var(--tip);
  }
}

@keyframes spread {
  from {
    opacity: 0.9;
    transform: scale(0.4);
  }
}
</style>
