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
      <svg viewBox="0 0 108 60" :class="{ sailing: trip }" :style="trip"><FerryArt /></svg>
      <span class="name">{{ index === 0 ? t('quayside.start') : placeName(index) }}</span>
    </div>
    <WalkwayStretch :side="district" class="pier" />
  </div>
</template>

<style scoped>
.corner {
  position: relative;
  display: flex;
  flex-direction: column;
  overflow: clip;
  outline-offset: -3px;
}

.south {
  flex-direction: column-reverse;
}

.berth {
  display: flex;
  flex: 1;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  min-height: 0;
}

svg {
  flex: 0 1 3.5em;
  min-height: 0;
}

.east svg {
  scale: -1 1;
}

.name {
  font: 650 max(11px, 0.92em) / 1.3 var(--font-display);
}

.corner .pier {
  --planks: 90deg;

  flex-basis: var(--walk-y);
  align-self: end;
  width: var(--pier);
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
