<script setup lang="ts">
// This outline joins a street's plots and shows its score on the inner side. It is dashed where a plot can be lost,
// and solid round each plot that is safe.
import { computed } from 'vue';
import type { QuaysideView, StreetView } from '../../../engine/games/quayside/types.ts';
import { seatColour } from '../../ui/art/seat-colours.ts';
import SeatMark from '../../ui/art/SeatMark.vue';
import { cellOf, districtOf } from '../board/layout.ts';

const props = defineProps<{ street: StreetView; view: QuaysideView }>();

function areaOf(first: number, length: number): string {
  const [a, b] = [first, first + length - 1].map((square) => cellOf(square, props.view));
  const [rows, columns] = [
    [a.row, b.row],
    [a.column, b.column],
  ].map((ends) => ends.sort());
  return `${rows[0] + 1} / ${columns[0] + 1} / ${rows[1] + 2} / ${columns[1] + 2}`;
}

const safe = computed(() =>
  Array.from({ length: props.street.length }, (_, along) => props.street.first + along).filter(
    (square) => !props.view.plots[square]?.isExposed,
  ),
);
const isExposed = computed(() => safe.value.length < props.street.length);
</script>

<template>
  <div
    :class="['street', `side-${districtOf(street.first, view)}`, { exposed: isExposed }]"
    :style="{ gridArea: areaOf(street.first, street.length), '--colour': seatColour(street.owner) }"
    aria-hidden="true"
  >
    <strong :key="street.score" class="row figures"><SeatMark :seat="street.owner" />{{ street.score }}</strong>
  </div>
  <div
    v-for="square in isExposed ? safe : []"
    :key="square"
    class="street"
    :style="{ gridArea: areaOf(square, 1), '--colour': seatColour(street.owner) }"
    aria-hidden="true"
  />
</template>

<style scoped>
.street {
  position: relative;
  display: grid;
  border: 0.24em solid var(--colour);
  border-radius: 0.3em;
  pointer-events: none;
}

.exposed {
  border-width: 0.16em;
  border-style: dashed;
}

strong {
  position: absolute;
  z-index: 5;
  gap: 0.2em;
  padding: 0.05em 0.5em 0.05em 0.3em;
  border: 1px solid var(--paper);
  border-radius: 1em;
  background: var(--colour);
  color: var(--paper);
  font-size: max(11px, 0.9em);
  line-height: 1.25;
  animation: pop 0.4s var(--ease-out);
}

/* The score keeps clear of the caption that says what landing would do, which lies along the foot of the square. */
.side-0 strong {
  top: 100%;
  left: 50%;
  translate: -50% 10%;
}

.side-1 strong {
  top: 50%;
  right: 100%;
  translate: 4% -50%;
}

.side-2 strong {
  bottom: 100%;
  left: 50%;
  translate: -50% 15%;
}

.side-3 strong {
  top: 50%;
  left: 100%;
  translate: -4% -50%;
}

@keyframes pop {
  from {
    transform: scale(1.8);
  }
}
</style>
