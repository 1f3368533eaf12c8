<script setup lang="ts">
// This shades a plot in the colour and shape of its likely owner, and lights it if the choice changes it.
import { computed } from 'vue';
import { useStage } from '../../table/stage.ts';
import { seatColour } from '../../ui/art/seat-colours.ts';
import SeatMark from '../../ui/art/SeatMark.vue';

const props = defineProps<{ square: number }>();
const stage = useStage();

const owner = computed(() => stage.outlook?.owners[props.square]);
const isLit = computed(() => stage.outlook?.comparison?.changes.some(({ square }) => square === props.square));
</script>

<template>
  <template v-if="owner">
    <i class="shade" :style="{ background: seatColour(owner.seat), opacity: owner.chance - 0.3 }" />
    <SeatMark class="likely" :seat="owner.seat" />
  </template>
  <i v-if="isLit" class="lit" />
</template>

<style scoped>
i,
.likely {
  position: absolute;
  pointer-events: none;
}

/* The picture has a margin above it, which the shade and the light take in. */
i {
  inset: -0.2em 0 0;
}

.likely {
  z-index: 2;
  top: 0.1em;
  left: 0.25em;
  font-size: max(11px, 1em);
}

.lit {
  border: max(4px, 0.32em) solid var(--foam);
  border-radius: 0.35em;
  outline: 1.5px solid var(--ink);
  box-shadow:
    inset 0 0 0 1.5px var(--ink),
    inset 0 0 0.9em 0.25em var(--foam);
}
</style>
