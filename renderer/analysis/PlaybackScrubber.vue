<script setup lang="ts">
// A slider laid over the game's chart.
import { computed } from 'vue';
import type { TimelinePoint } from '../../electron/contract/index.ts';
import { usePlayback } from '../table/playback.ts';

const props = defineProps<{ timeline: TimelinePoint[] }>();
const playback = usePlayback();

const point = computed(() => props.timeline.findLast(({ step }) => step <= playback.step));
const turn = computed(() => point.value?.turn ?? 0);

/** A turn in jail has no point, so a move goes on to the next point in its direction. */
function scrub(event: Event): void {
  const wanted = (event.target as HTMLInputElement).valueAsNumber;
  const next =
    wanted > turn.value
      ? props.timeline.find((other) => other.turn >= wanted)
      : props.timeline.findLast((other) => other.turn <= wanted);
  if (next) void playback.seek(next.step);
}
</script>

<template>
  <input
    type="range"
    :min="timeline[0].turn"
    :max="timeline.at(-1)?.turn"
    :value="turn"
    :aria-label="t('playback.slider')"
    :aria-valuetext="t('review.roundOf', { round: point?.round ?? 1 })"
    @input="scrub"
  />
</template>

<style scoped>
input {
  width: 100%;
  height: 100%;
  margin: 0;
  background: none;
  appearance: none;
  cursor: ew-resize;
}

input::-webkit-slider-thumb {
  width: 7px;
  height: calc(var(--chart-height) - 28px);
  border: 1px solid var(--brass-deep);
  border-radius: 4px;
  background: var(--brass);
  appearance: none;
}
</style>
