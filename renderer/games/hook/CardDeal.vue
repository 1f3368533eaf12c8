<script setup lang="ts">
import { computed } from 'vue';
import CardBack from '../cards/CardBack.vue';
import { translate, type Point } from '../cards/layout.ts';
import { DECK } from './layout.ts';

const props = defineProps<{ seats: Point[]; each: number; duration: number }>();

/** Each card is in the air for this fraction of the deal's duration. */
const FLIGHT = 0.22;

const flights = computed(() => {
  const count = props.seats.length * props.each;
  return Array.from({ length: count }, (_, card) => ({
    '--hand': translate(props.seats[card % props.seats.length]),
    animationDuration: `${props.duration * FLIGHT}ms`,
    animationDelay: `${(props.duration * (1 - FLIGHT) * card) / count}ms`,
  }));
});
</script>

<template>
  <div class="travel" :style="{ '--deck': translate(DECK) }" data-dealing>
    <div
      v-for="(flight, card) in flights"
      :key="card"
      :class="['playing-card', { 'first-of-pile': card < seats.length }]"
      :style="flight"
    >
      <CardBack />
    </div>
  </div>
</template>

<style scoped>
/* Drawing all 52 at once is slow, so a card shows only in flight, unless it stands for the deck or a pile. */
.playing-card {
  opacity: 0;
  transform: var(--hand) scale(var(--pile-scale));
  animation: deal var(--ease-out);
}

.playing-card:last-child {
  animation-fill-mode: backwards;
}

.first-of-pile {
  animation-fill-mode: forwards;
}

@keyframes deal {
  from {
    opacity: 1;
    transform: var(--deck) rotate(-12deg);
  }

  to {
    opacity: 1;
  }
}
</style>
