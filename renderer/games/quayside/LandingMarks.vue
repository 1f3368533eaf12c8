<script setup lang="ts">
// These marks show where each die would land. For the die pointed at, they also show where the other dice would then
// take the next player.
import type { QuaysidePreview, QuaysideView } from '../../../engine/games/quayside/types.ts';
import DieFace from '../../ui/art/DieFace.vue';
import { seatColour } from '../../ui/art/seat-colours.ts';
import { cellOf } from '../board/layout.ts';
import { formatBrief, formatLanding } from './format.ts';

const props = defineProps<{ view: QuaysideView; options: QuaysidePreview; advised?: number; mayTake: boolean }>();
const pointed = defineModel<number | undefined>('pointed');
defineEmits<{ take: [face: number] }>();

function gridArea(square: number): string {
  const { column, row } = cellOf(square, props.view);
  return `${row + 1} / ${column + 1}`;
}
</script>

<template>
  <!-- Screen readers and the keyboard skip these marks, because the dice buttons offer the same choices. -->
  <div
    v-for="{ move } in options"
    :key="move.face"
    :class="['landing', move.effect, { pointed: pointed === move.face, advised: advised === move.face, mayTake }]"
    :style="{ gridArea: gridArea(move.square) }"
    :data-landing="move.face"
    data-answer
    aria-hidden="true"
    @pointerenter="pointed = move.face"
    @pointerleave="pointed = undefined"
    @click="$emit('take', move.face)"
  >
    <DieFace :face="move.face" />
    <span class="effect">{{ formatLanding(move) }}</span>
    <span class="effect brief">{{ formatBrief(move) }}</span>
  </div>
  <div
    v-for="move in options.find((option) => option.move.face === pointed)?.leaves"
    :key="`left ${move.face}`"
    class="left"
    :style="{ gridArea: gridArea(move.square), '--colour': seatColour(move.seat) }"
    aria-hidden="true"
  >
    <span class="row"><DieFace :face="move.face" />{{ formatBrief(move) }}</span>
  </div>
</template>

<style scoped>
.landing,
.left {
  position: relative;
  z-index: 3;
  min-width: 0;
  font-size: max(11px, 0.78em);
  font-weight: 700;
  line-height: 1.12;
}

.landing {
  border: 0.25em solid var(--brass);
  border-radius: 0.45em;
  box-shadow: 0 0 0 1px var(--ink);
  animation: appear 0.2s;
}

.mayTake {
  cursor: pointer;
}

.pointed,
.advised {
  z-index: 4;
  box-shadow:
    0 0 0 1px var(--ink),
    0 0 0 0.3em var(--brass-lit);
}

.landing > svg {
  position: absolute;
  z-index: 1;
  top: 1.15em;
  left: 0.1em;
  width: 2.1em;
  border-radius: 0.5em;
  background: var(--ink);
  padding: 1px;
}

.effect {
  position: absolute;
  inset: auto 0 0;
  padding: 0.2em 0.15em 0.05em;
  background: var(--brass-lit);
  color: var(--ink);
  text-align: center;
  text-wrap: balance;
  overflow-wrap: anywhere;
}

.toll .effect {
  background: var(--bad-on-felt);
}

.rest .effect {
  background: var(--paper-shade);
}

.left {
  z-index: 5;
  border-radius: 0.45em;
  outline: 0.25em dotted var(--colour);
  outline-offset: -0.25em;
  pointer-events: none;
}

.left .row {
  position: absolute;
  top: 1.45em;
  right: 0.1em;
  gap: 0.25em;
  padding: 0.15em 0.45em 0.1em 0.2em;
  border: 1px solid var(--paper);
  border-radius: 0.5em;
  background: var(--colour);
  color: var(--paper);
  white-space: nowrap;
}

.left svg {
  width: 1.5em;
}

.brief {
  display: none;
}

/* Only the table on the analysis screen is ever this small. */
@container (height < 470px) {
  .effect {
    display: none;
  }

  .brief {
    display: block;
  }

  .landing > svg,
  .left .row {
    top: 0.1em;
  }
}

@keyframes appear {
  from {
    opacity: 0;
  }
}
</style>
