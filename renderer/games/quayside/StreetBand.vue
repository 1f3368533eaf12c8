<script setup lang="ts">
// This band runs along the wall of a street's plots, and carries the street's score. It is striped like canvas beside
// each plot that can be lost.
import type { QuaysideView, StreetView } from '../../../engine/games/quayside/types.ts';
import { seatColour } from '../../ui/art/seat-colours.ts';
import SeatMark from '../../ui/art/SeatMark.vue';
import { districtOf } from '../board/layout.ts';
import { areaOf } from './walkway.ts';

defineProps<{ street: StreetView; view: QuaysideView }>();
</script>

<template>
  <div
    :class="['street', `side-${districtOf(street.first, view)}`]"
    :style="{
      gridArea: areaOf(view, street.first, street.first + street.length - 1),
      '--colour': seatColour(street.owner),
    }"
    aria-hidden="true"
  >
    <span
      v-for="along in street.length"
      :key="along"
      :class="{ exposed: view.plots[street.first + along - 1]?.isExposed }"
    />
    <strong class="figures"><SeatMark :seat="street.owner" />{{ street.score }}</strong>
  </div>
</template>

<style scoped>
/* The band lies above the frame of a square that is pointed at, so that the frame never crosses its score. */
.street {
  position: relative;
  z-index: 3;
  display: flex;
  align-items: center;
  justify-content: center;
  overflow: clip;
  border-radius: 0.7em;
  background: var(--colour);
  box-shadow: 0 0 0 1px var(--ink);
  pointer-events: none;
  animation: lay 0.4s var(--ease-out);
}

.side-0,
.side-2 {
  height: var(--wall-y);
  margin: var(--walk-y) 0.15em;
}

.side-1,
.side-3 {
  width: var(--wall-x);
  margin: 0.15em var(--walk-x);
}

.side-0 {
  align-self: end;
  margin-top: 0;
}

.side-1 {
  flex-direction: column;
}

.side-2 {
  flex-direction: row-reverse;
}

.side-3 {
  flex-direction: column-reverse;
  justify-self: end;
}

span {
  flex: 1;
  align-self: stretch;
}

.exposed {
  background: repeating-linear-gradient(135deg, transparent 0 0.4em, var(--glint) 0.45em 0.8em, transparent 0.85em);
}

strong {
  position: absolute;
  display: flex;
  align-items: center;
  gap: 0.15em;
  padding-inline: 0.35em;
  background: var(--colour);
  color: var(--paper);
  font-size: max(11px, 1.05em);
  line-height: 1.3;
}

:is(.side-1, .side-3) strong {
  flex-direction: column;
  gap: 0;
  width: 100%;
  padding: 0.25em 0 0.1em;
  letter-spacing: -0.04em;
  line-height: 1.15;
}

strong svg {
  font-size: 0.7em;
}

/* The mark is solid, since a ring beside a score would read as a nought. */
strong :deep(path) {
  fill: var(--paper);
}

@keyframes lay {
  from {
    opacity: 0;
    transform: scale(0.7);
  }
}
</style>
