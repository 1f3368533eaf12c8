<script setup lang="ts">
// This slider lies over a chart of the game, and moves the replay to a step.
import { usePlayback } from '../table/playback.ts';
import { useStage } from '../table/stage.ts';

defineProps<{ first: number; last: number }>();
defineEmits<{ seek: [step: number] }>();
const playback = usePlayback();
const stage = useStage();
</script>

<template>
  <input
    type="range"
    :min="first"
    :max="last"
    :value="playback.step"
    :aria-label="t('playback.slider')"
    :aria-valuetext="t('review.roundOf', { round: stage.view?.round ?? 1 })"
    @input="$emit('seek', ($event.target as HTMLInputElement).valueAsNumber)"
  />
</template>

<style scoped>
input {
  /* The slider is one thumb wider than the plot, so that the thumb’s middle reaches both ends of the plot. */
  width: calc(100% + 5px);
  height: 100%;
  margin: 0 -2.5px;
  background: none;
  appearance: none;
  cursor: ew-resize;
}

input::-webkit-slider-thumb {
  width: 5px;
  height: calc(var(--chart-height) - 28px);
  border: 1px solid var(--brass-deep);
  border-radius: 4px;
  background: var(--brass);
  appearance: none;
}
</style>
