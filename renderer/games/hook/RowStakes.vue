<script setup lang="ts">
// As the row grows, fish gather round it, and a great one rises under it. Screen readers have the row itself.
import { computed } from 'vue';
import type { Rank } from '../../../engine/games/cards/deck.ts';
import type { CardEvent } from '../../../engine/games/cards/row.ts';
import { useMotion, useStage } from '../../table/stage.ts';
import { FISH } from '../../ui/art/shapes.ts';
import { LONG_ROW } from './stakes.ts';

const props = defineProps<{ row: Rank[] }>();
const stage = useStage();
const motionOf = useMotion<CardEvent>();

const WORTH_SAYING = 4;
/** One fish comes for each card, to these places beside and under the row. */
const SHOAL = [
  [31, 61],
  [70, 62],
  [23, 63.5],
  [77, 60.5],
  [16, 60.5],
  [84, 63.5],
  [9, 63],
  [91, 62],
];

/** A card that is still in the air is not in the row yet. */
const length = computed(() => props.row.length - (motionOf('played') ? 1 : 0));
const depth = computed(() => Math.min(1, Math.max(0, length.value - WORTH_SAYING + 1) / LONG_ROW));
</script>

<template>
  <div aria-hidden="true">
    <svg v-if="depth > 0" class="great" viewBox="-11 -6 22 12" preserveAspectRatio="none" :style="{ '--depth': depth }">
      <path :d="FISH" />
      <path d="M-4-4.4Q0-7 3-3.6zM-3 4.5Q-1 6.6 1.4 5.6L.6 4z" />
      <ellipse cx="-8.3" cy="-0.5" rx="0.16" ry="0.3" fill="var(--brass-lit)" />
    </svg>
    <svg
      v-for="[x, y] in SHOAL.slice(0, Math.max(0, length - 1))"
      :key="x"
      class="small"
      viewBox="-11 -7 22 14"
      :style="{ left: `${x}cqw`, top: `${y}cqh`, scale: `${x < 50 ? -1 : 1} 1` }"
    >
      <path :d="FISH" />
      <circle cx="-5.5" cy="-0.8" r="1" fill="var(--hull)" />
    </svg>
    <p
      v-if="length >= WORTH_SAYING && !stage.motion?.moment && !motionOf('caught')"
      :key="length"
      :class="['figures', { long: length >= LONG_ROW }]"
    >
      {{ t('hook.atStake', { count: length }) }}
    </p>
  </div>
</template>

<style scoped>
svg,
p {
  position: absolute;
  translate: -50% -50%;
}

.great {
  top: 49cqh;
  left: 50cqw;
  width: 108cqw;
  height: 38cqh;
  fill: var(--hull);
  opacity: calc(0.2 + 0.4 * var(--depth));
  transform: scale(calc(0.7 + 0.3 * var(--depth)));
}

.small {
  width: 2.3em;
  fill: var(--brass);
  opacity: 0.85;
  animation: swim-up 0.45s var(--ease-out);
}

p {
  top: 62cqh;
  left: 50cqw;
  padding: 0.1em 0.9em;
  border-radius: 1em;
  background: var(--hull);
  color: var(--foam);
  font: 650 max(11px, 1.1em) / 1.4 var(--font-display);
  white-space: nowrap;
}

.long {
  background: var(--brass-lit);
  color: var(--ink);
  font-size: 1.3em;
  animation: swell 0.3s var(--ease-out);
}

@keyframes swim-up {
  from {
    opacity: 0;
    transform: translateX(150%);
  }
}

@keyframes swell {
  from {
    transform: scale(1.25);
  }
}
</style>
