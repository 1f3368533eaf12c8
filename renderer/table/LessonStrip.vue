<script setup lang="ts" generic="Cell extends LessonCell">
// A lesson's scene is a strip of squares or cards. Each game draws its own cells in the slot, in a box of 60 by 60.
import { seatColour } from '../ui/art/seat-colours.ts';
import { seatShape } from '../ui/art/shapes.ts';
import type { LessonCell } from './lesson-cells.ts';

defineProps<{ cells: Cell[] }>();
const WIDTH = 64;
</script>

<template>
  <svg class="strip" :viewBox="`-4 -4 ${WIDTH * cells.length + 4} 100`">
    <g v-for="(cell, index) in cells" :key="index" :transform="`translate(${WIDTH * index})`">
      <rect v-if="cell.isChosen" x="-2" y="-2" width="64" height="66" rx="7" class="chosen" />
      <slot v-bind="cell" />
      <text v-if="cell.label" x="30" y="90">{{ cell.label }}</text>
      <path
        v-else-if="cell.token !== undefined"
        :d="seatShape(cell.token)"
        :fill="seatColour(cell.token)"
        stroke="var(--ink)"
        transform="translate(30 80) scale(1.3)"
      />
    </g>
  </svg>
</template>

<style scoped>
.strip {
  width: 100%;
  height: 4em;
  padding: 0.2em;
}

.chosen {
  fill: var(--brass-lit);
  stroke: var(--ink);
  stroke-width: 3;
}

text {
  fill: var(--ink);
  font-size: 26px;
  font-weight: 700;
  text-anchor: middle;
}
</style>
