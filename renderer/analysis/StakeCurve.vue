<script setup lang="ts">
// This chart plots the chance to win against the size of the bet, and shades the range of good bets.
import { computed } from 'vue';
import type { Curve } from '../../engine/coach/options.ts';
import { money } from '../app/i18n.ts';
import { formatGoodStakes } from './format.ts';

const props = defineProps<{ curve: Curve }>();

/** A nearly level curve must look level, so the axis spans at least this much chance. */
const LEAST_SPAN = 0.1;
const largest = computed(() => Math.max(1, ...props.curve.points.map(({ amount }) => amount)));
const x = (amount: number): number => (100 * amount) / largest.value;
const points = computed(() => {
  const chances = props.curve.points.map(({ chance }) => chance);
  const top = Math.max(...chances);
  const span = Math.max(LEAST_SPAN, top - Math.min(...chances));
  return props.curve.points.map(({ amount, chance }) => ({
    amount,
    x: x(amount),
    y: 15 + (72 * (top - chance)) / span,
  }));
});
const dots = computed(() =>
  (['played', 'advised'] as const).flatMap((kind) => {
    const point = points.value.find(({ amount }) => amount === props.curve[kind]);
    return point ? { kind, style: { left: `${point.x}%`, top: `${point.y}%` } } : [];
  }),
);
</script>

<template>
  <figure>
    <div class="plot" role="img" :aria-label="t('review.curve')">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <rect v-for="[from, to] in curve.good" :key="from" :x="x(from) - 0.5" :width="x(to - from) + 1" height="100" />
        <polyline :points="points.map((point) => `${point.x},${point.y}`).join(' ')" />
      </svg>
      <i v-for="{ kind, style } in dots" :key="kind" :class="kind" :style="style" />
    </div>
    <figcaption class="row soft figures">
      <small aria-hidden="true">{{ money(0) }}</small>
      <small class="grow good">{{ formatGoodStakes(curve) }}</small>
      <small aria-hidden="true">{{ money(largest) }}</small>
    </figcaption>
  </figure>
</template>

<style scoped>
figure {
  margin: 0;
}

.plot {
  position: relative;
  height: 3.2em;
  margin-inline: 0.4em;
  border-bottom: 1px solid var(--line-strong);
  forced-color-adjust: none;
}

svg {
  width: 100%;
  height: 100%;
  overflow: visible;
}

rect {
  fill: var(--good);
  opacity: 0.2;
}

polyline {
  fill: none;
  stroke: var(--accent);
  stroke-width: 2;
  vector-effect: non-scaling-stroke;
}

i {
  position: absolute;
  width: 0.7em;
  height: 0.7em;
  background: var(--text);
  translate: -50% -50%;
}

.advised {
  border: 1px solid var(--brass-deep);
  border-radius: 50%;
  background: var(--brass);
}

figcaption {
  align-items: start;
  text-align: center;
}
</style>
