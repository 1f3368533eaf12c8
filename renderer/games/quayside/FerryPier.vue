<script setup lang="ts">
// A corner is open water, with a pier and a ferry. The ferry makes a short trip when a token lands there.
import { computed } from 'vue';
import type { QuaysideEvent } from '../../../engine/games/quayside/types.ts';
import { useMotion } from '../../table/stage.ts';
import FerryArt from './FerryArt.vue';
import { placeName } from './format.ts';
import WalkwayStretch from './WalkwayStretch.vue';

const props = defineProps<{ index: number; district: number }>();
defineEmits<{ explain: [square: number] }>();
const motionOf = useMotion<QuaysideEvent>();

const trip = computed(() => {
  const motion = motionOf('landed');
  return motion?.event.square === props.index ? { '--ms': `${motion.duration}ms` } : undefined;
});
</script>

<template>
  <div
    :class="['corner', { east: district === 1 || district === 2, south: district > 1 }]"
    :data-square="index"
    @focus="$emit('explain', index)"
    @pointerover="$emit('explain', index)"
  >
    <div class="berth">
      <svg class="gulls" viewBox="0 0 40 30"><path d="M2 10q5-6 9 0q4-6 9-1M20 24q4-5 7 0q3-5 7-1" /></svg>
      <svg viewBox="0 0 108 60" class="boat" :class="{ sailing: trip }" :style="trip"><FerryArt /></svg>
      <span class="name">{{ index === 0 ? t('quayside.start') : placeName(index) }}</span>
    </div>
    <WalkwayStretch :side="district" class="pier" />
  </div>
</template>

<style scoped>
.corner {
  --inwards-x: 1;
  --inwards-y: 1;

  isolation: isolate;
  position: relative;
  display: flex;
  flex-direction: column;
  overflow: clip;
  outline-offset: -3px;
}

.east {
  --inwards-x: -1;
}

.south {
  --inwards-y: -1;

  flex-direction: column-reverse;
}

.berth {
  gap: 0.1em;
  display: flex;
  flex: 1;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  min-height: 0;
}

/* The two quays that end at this corner cast their shadows on its water. */
.corner::before {
  content: '';
  position: absolute;
  z-index: -1;
  inset: 0;
  box-shadow:
    inset calc(var(--inwards-x) * -0.3em) calc(var(--inwards-y) * -0.3em) 0 var(--quay-wall),
    inset calc(var(--inwards-x) * -0.42em) calc(var(--inwards-y) * -0.42em) 0 var(--on-water-soft),
    inset calc(var(--inwards-x) * -1em) calc(var(--inwards-y) * -1em) 0 var(--ripple);
}

.boat {
  flex: 0 1 3.4em;
  min-height: 0;
  scale: var(--inwards-x) 1;
}

.gulls {
  position: absolute;
  inset: auto auto 0.9em 0.9em;
  width: 2.4em;
  fill: none;
  stroke: var(--foam);
  stroke-linecap: round;
  stroke-width: 1.8;
}

.east .gulls {
  inset-inline: auto 0.9em;
}

.south .gulls {
  inset-block: 0.9em auto;
}

.name {
  padding-inline: 0.6em;
  border-radius: 0.3em;
  background: var(--hull);
  font: 650 max(11px, 0.85em) / 1.3 var(--font-display);
}

.corner .pier {
  --planks: 90deg;

  flex-basis: var(--walk-y);
  align-self: end;
  position: relative;
  width: var(--pier);
}

/* Two mooring posts stand at the pier's outer end. */
.pier::before {
  content: '';
  position: absolute;
  inset: 0.1em auto 0.1em -0.35em;
  width: 0.7em;
  background:
    radial-gradient(closest-side, var(--timber) 50%, var(--timber-deep) 58% 92%, transparent) top / 100% 0.7em no-repeat,
    radial-gradient(closest-side, var(--timber) 50%, var(--timber-deep) 58% 92%, transparent) bottom / 100% 0.7em
      no-repeat;
}

.east .pier::before {
  inset-inline: auto -0.35em;
}

.east .pier {
  align-self: start;
}

.sailing {
  animation: sail var(--ms) ease-in-out;
}

@keyframes sail {
  48% {
    opacity: 1;
    transform: translateX(130%) rotate(-4deg);
  }

  50% {
    opacity: 0;
    transform: translateX(130%);
  }

  51% {
    opacity: 0;
    transform: translateX(-130%);
  }

  53% {
    opacity: 1;
    transform: translateX(-130%) rotate(-4deg);
  }
}
</style>
