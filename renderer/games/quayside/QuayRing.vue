<script setup lang="ts">
// This component draws the four quays, their streets, and the ferries at the corners.
import type { QuaysideView } from '../../../engine/games/quayside/types.ts';
import { sentences } from '../../app/i18n.ts';
import { useStage } from '../../table/stage.ts';
import { districtOf } from '../board/layout.ts';
import SquareRing from '../board/SquareRing.vue';
import FerryPier from './FerryPier.vue';
import { formatSquare, formatVisitors, streetAt } from './format.ts';
import { formatOutlook } from './format-outlook.ts';
import QuayPlot from './QuayPlot.vue';
import StreetBand from './StreetBand.vue';

const props = defineProps<{ view: QuaysideView }>();
const stage = useStage();

/** A screen reader is also told whose tokens are on a square, which everyone else can see. */
const spoken = (about: string, square: number): string =>
  sentences(about, formatVisitors(props.view, square, stage.nameOf));

/** In the final count, a plot is dim until its street is reached, and is lit while that street is counted. */
function countClass(square: number): string | undefined {
  const { parts = [], counted = 0, latest } = stage.count ?? {};
  if (latest?.squares?.includes(square)) return 'counting-now';
  return parts.slice(counted).some(({ squares }) => squares?.includes(square)) ? 'uncounted' : undefined;
}
</script>

<template>
  <SquareRing
    v-slot="{ index, attrs, show }"
    :view="view"
    :explain="(square) => sentences(formatSquare(view, square, stage.nameOf), formatOutlook(square))"
  >
    <QuayPlot
      v-if="view.plots[index]"
      v-bind="{ ...attrs, ...view.plots[index] }"
      :index="index"
      :district="districtOf(index, view)"
      :class="countClass(index)"
      :street="streetAt(view, index)?.length ?? 0"
      :has-sign="!stage.count"
      :aria-label="spoken(attrs['aria-label'], index)"
      @explain="show"
    />
    <FerryPier
      v-else
      v-bind="attrs"
      :index="index"
      :district="districtOf(index, view)"
      :aria-label="spoken(attrs['aria-label'], index)"
      @explain="show"
    />
  </SquareRing>
  <StreetBand
    v-for="street in view.streets"
    :key="`${street.first} ${street.length} ${street.owner}`"
    :class="countClass(street.first)"
    :street="street"
    :view="view"
  />
</template>

<style scoped>
.uncounted.street,
.uncounted :deep(.picture) {
  opacity: 0.3;
}

.counting-now :deep(.ground) {
  background: var(--brass-lit);
}

.counting-now :deep(.art) {
  animation: hop 0.3s var(--ease-out);
}

.counting-now.street {
  outline: 0.22em solid var(--brass-lit);
}

@keyframes hop {
  40% {
    transform: translateY(-0.3em) scale(1.12);
  }
}
</style>
