<script setup lang="ts">
import { computed } from 'vue';
import SeatMark from '../art/SeatMark.vue';
import type { Entry } from '../stores/journal.ts';
import { useStage } from '../stores/stage.ts';
import { wordEvent } from './words.ts';

const props = defineProps<{ event: Entry['event'] }>();
const stage = useStage();

const routine = computed(() => {
  const { event } = props;
  return ['played', 'rolled', 'moved'].includes(event.type) || (event.type === 'money' && event.reason === 'fixedCost');
});
</script>

<template>
  <li :class="{ soft: routine, headline: !('seat' in event) }">
    <SeatMark v-if="'seat' in event" :seat="event.seat" />
    <span class="grow">{{ wordEvent(event, stage.nameOf) }}</span>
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
