<script setup lang="ts">
import type { GameEvent } from '../../engine/core/events.ts';
import SeatMark from '../art/SeatMark.vue';
import { hasSeat } from './kinds.ts';
import { wordEvent } from './words.ts';

defineProps<{ event: GameEvent; routine: boolean }>();
</script>

<template>
  <li :class="{ soft: routine, headline: !hasSeat(event) }">
    <SeatMark v-if="hasSeat(event)" :seat="event.seat" />
    <span class="grow">{{ wordEvent(event) }}</span>
  </li>
</template>

<style scoped>
li {
  display: flex;
  gap: 0.4em;
  padding: 0.2em 0.4em 0.2em 0;
  font-size: 0.94em;
  line-height: 1.3;
  overflow-wrap: anywhere;
}

svg {
  margin-top: 0.08em;
}

.headline {
  font-weight: 650;
}
</style>
