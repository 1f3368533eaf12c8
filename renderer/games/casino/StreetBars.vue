<script setup lang="ts">
// Neighbouring squares that double each other's fines are framed as one street, in their owner's colour.
import { computed } from 'vue';
import type { CasinoView } from '../../../engine/games/casino/types.ts';
import { seatColour } from '../../ui/art/seat-colours.ts';
import { cellOf, districtOf } from '../board/layout.ts';

const props = defineProps<{ view: CasinoView }>();

const streets = computed(() => {
  const runs: { owner: number; first: number; last: number }[] = [];
  props.view.squares.forEach((square, index) => {
    if (square.kind !== 'property' || !square.doubled || square.owner === null) return;
    const run = runs.at(-1);
    if (run?.last === index - 1 && run.owner === square.owner) run.last = index;
    else runs.push({ owner: square.owner, first: index, last: index });
  });
  return runs.map(({ owner, first, last }) => {
    const ends = [first, last].map((square) => cellOf(square, props.view));
    const span = (lines: number[]): string => `${Math.min(...lines) + 1} / ${Math.max(...lines) + 2}`;
    const [gridRow, gridColumn] = [span(ends.map(({ row }) => row)), span(ends.map(({ column }) => column))];
    return { first, side: districtOf(first, props.view), style: { gridRow, gridColumn, '--owner': seatColour(owner) } };
  });
});
</script>

<template>
  <div
    v-for="{ first, side, style } in streets"
    :key="first"
    :class="['street', `side-${side}`]"
    :style="style"
    aria-hidden="true"
  >
    <b>{{ t('square.doubled') }}</b>
  </div>
</template>

<style scoped>
.street {
  position: relative;
  z-index: 1;
  margin: -0.05em;
  border: 0.26em solid var(--owner);
  border-radius: 0.45em;
  box-shadow: 0 0 0 1px var(--paper);
  pointer-events: none;
}

/* The label sits on the edge of the street that faces the middle of the board. */
b {
  position: absolute;
  top: 50%;
  left: 50%;
  padding-inline: 0.3em;
  border: 1px solid var(--paper);
  border-radius: 1em;
  background: var(--owner);
  color: var(--paper);
  font-size: max(11px, 0.72em);
  line-height: 1.15;
  white-space: nowrap;
  translate: -50% -50%;
}

.side-0 b {
  top: calc(100% + 0.6em);
}

.side-1 b {
  left: -0.55em;
}

.side-2 b {
  top: -0.4em;
}

.side-3 b {
  left: calc(100% + 0.55em);
}
</style>
