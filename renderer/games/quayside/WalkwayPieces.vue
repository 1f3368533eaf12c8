<script setup lang="ts">
// This component stands the tokens on the boardwalk, with each die's face where that die would land. For the die
// pointed at, dark faces show where the other dice would then take the next player.
import { computed } from 'vue';
import type { QuaysidePreview, QuaysideView } from '../../../engine/games/quayside/types.ts';
import DieFace from '../../ui/art/DieFace.vue';
import LeftDie from './LeftDie.vue';
import { areaOf, onWalkway, spotsOf, stanceOf } from './walkway.ts';
import WalkwayToken from './WalkwayToken.vue';

const props = defineProps<{ view: QuaysideView; options: QuaysidePreview; advised?: number; mayTake: boolean }>();
const pointed = defineModel<number | undefined>('pointed');
defineEmits<{ take: [face: number] }>();

const SIZES = { offered: { width: 2.25, height: 2.4 }, left: { width: 1.7, height: 1.8 } };

const faces = computed(() => {
  const leaves = props.options.find(({ move }) => move.face === pointed.value)?.leaves ?? [];
  return [
    ...props.options.map(({ move }) => ({ ...move, kind: 'offered' as const })),
    ...leaves.map((move) => ({ ...move, kind: 'left' as const })),
  ];
});
const spots = computed(() => spotsOf([...props.view.positions, ...faces.value.map(({ square }) => square)]));
</script>

<template>
  <!-- Screen readers and the keyboard skip these, because the dice buttons offer the same choices. -->
  <div
    v-for="{ move } in options"
    :key="move.face"
    :class="['landing', { lit: pointed === move.face || advised === move.face, mayTake }]"
    :style="{ gridArea: areaOf(view, move.square) }"
    :data-landing="move.face"
    data-answer
    data-preview
    aria-hidden="true"
    @pointerenter="pointed = move.face"
    @pointerleave="pointed = undefined"
    @click="$emit('take', move.face)"
  />
  <div
    v-for="({ face, square, kind }, index) in faces"
    :key="`${kind} ${face}`"
    :class="['face', kind]"
    :style="{ transform: onWalkway(view, square) }"
  >
    <component
      :is="kind === 'left' ? LeftDie : DieFace"
      :face="face"
      :style="stanceOf(view, spots[view.positions.length + index], SIZES[kind])"
    />
  </div>
  <WalkwayToken v-for="(_, seat) in view.positions" :key="seat" :seat="seat" :spot="spots[seat]" :view="view" />
</template>

<style scoped>
.landing {
  z-index: 2;
  border-radius: 0.4em;
}

.mayTake {
  cursor: pointer;
}

/* With no die to take, the pointer reaches the plot, which explains its shade. */
.landing:not(.mayTake) {
  pointer-events: none;
}

.lit {
  box-shadow:
    inset 0 0 0 0.1em var(--brass),
    0 0 0 0.06em var(--brass),
    0 0 0 0.14em var(--ink);
}

.face {
  z-index: 2;
  display: grid;
  grid-area: 2 / 2;
  place-items: center;
  pointer-events: none;
}

svg {
  transition: transform 0.15s;
  animation: appear 0.2s;
}

.offered svg {
  border-radius: 0.6em;
  background: var(--ink);
  box-shadow: 0 0 0 0.14em var(--brass-lit);
  padding: 0.06em 0.03em 0;
}

@keyframes appear {
  from {
    opacity: 0;
  }
}
</style>
