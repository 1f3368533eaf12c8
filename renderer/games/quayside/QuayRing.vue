<script setup lang="ts">
// This component draws the four quays, their streets, and the ferries at the corners.
import type { QuaysideView } from '../../../engine/games/quayside/types.ts';
import { sentences } from '../../app/i18n.ts';
import { useStage } from '../../table/stage.ts';
import { districtOf } from '../board/layout.ts';
import SquareRing from '../board/SquareRing.vue';
import FerryPier from './FerryPier.vue';
import { formatSquare, formatVisitors, streetAt } from './format.ts';
import QuayPlot from './QuayPlot.vue';
import StreetBand from './StreetBand.vue';

const props = defineProps<{ view: QuaysideView }>();
const stage = useStage();

/** A screen reader is also told whose tokens are on a square, which everyone else can see. */
const spoken = (about: string, square: number): string =>
  sentences(about, formatVisitors(props.view, square, stage.nameOf));
</script>

<template>
  <SquareRing
    v-slot="{ index, attrs, show }"
    :view="view"
    :explain="(square) => formatSquare(view, square, stage.nameOf)"
  >
    <QuayPlot
      v-if="view.plots[index]"
      v-bind="{ ...attrs, ...view.plots[index] }"
      :index="index"
      :district="districtOf(index, view)"
      :street="streetAt(view, index)?.length ?? 0"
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
    :street="street"
    :view="view"
  />
</template>
