<script setup lang="ts">
// At the end, each pile is spread out on the water as it is counted. Screen readers have the result instead.
import { computed } from 'vue';
import type { Count } from '../../table/count.ts';
import { useStage } from '../../table/stage.ts';
import { seatColour } from '../../ui/art/seat-colours.ts';
import SeatMark from '../../ui/art/SeatMark.vue';
import { FISH } from '../../ui/art/shapes.ts';

const props = defineProps<{ count: Count; scores: number[] }>();
const stage = useStage();

const MOST_LINES = 6;
/** The largest piles are shown, in the order of their seats. */
const shown = computed(() =>
  [...props.scores.keys()]
    .filter((seat) => props.scores[seat] > 0)
    .sort((a, b) => props.scores[b] - props.scores[a])
    .slice(0, MOST_LINES)
    .sort((a, b) => a - b),
);
</script>

<template>
  <div class="weigh-in" :style="{ '--lines': shown.length, '--most': Math.max(...scores) }" aria-hidden="true">
    <div v-for="seat in shown" :key="seat" :class="['row', { lit: stage.isLit(seat) }]">
      <SeatMark :seat="seat" />
      <span class="clip">{{ stage.nameOf(seat) }}</span>
      <span class="spread">
        <svg
          v-for="card in count.totals[seat]"
          :key="card"
          viewBox="0 0 20 28"
          :class="{ fresh: count.isFresh }"
          :style="{ '--card-number': card - 1, animationDelay: `${((card - 1) % 10) * 25}ms` }"
        >
          <rect x="0.5" y="0.5" width="19" height="27" rx="2.5" fill="var(--paper)" stroke="var(--stone)" />
          <path :d="FISH" transform="translate(8 14) rotate(90)" :fill="seatColour(seat)" />
        </svg>
      </span>
      <strong class="figures">{{ count.totals[seat] }}</strong>
    </div>
  </div>
</template>

<style scoped>
.weigh-in {
  --line: min(9cqh, 28cqh / var(--lines));

  position: absolute;
  inset: 37cqh 7cqw 35cqh;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: center;
  color: var(--foam);
  font-weight: 600;
}

.row {
  gap: 0.4em;
  height: calc(var(--line) - 0.3em);
  margin-block: 0.15em;
  padding-inline: 0.8em;
  border: 0.14em solid transparent;
  border-radius: var(--radius);
  background: var(--hull);
}

.lit {
  border-color: var(--brass);
  color: var(--brass-lit);
}

.clip {
  width: 14cqw;
}

.spread {
  --width: calc(var(--line) * 0.48);

  position: relative;
  flex: 1;
  height: calc(var(--width) * 1.4);
}

.spread svg {
  position: absolute;
  left: calc(var(--card-number) * min(var(--width) * 1.1, (100% - var(--width)) / var(--most)));
  width: var(--width);
}

.fresh {
  animation: lay-down 0.18s var(--ease-out) backwards;
}

strong {
  width: 1.4em;
  font: 700 min(1.9em, var(--line) * 0.7) / 1 var(--font-display);
  text-align: right;
}

@keyframes lay-down {
  from {
    opacity: 0;
    transform: translateY(-50%);
  }
}
</style>
