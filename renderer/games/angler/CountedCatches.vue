<script setup lang="ts">
// At the end of a game, a seat's catches are laid out where its hand was, each as a packet with its size.
import { computed } from 'vue';
import { signed } from '../../app/i18n.ts';
import type { Count } from '../../table/count.ts';
import { FISH } from '../../ui/art/shapes.ts';
import { seatColour } from '../../ui/art/seat-colours.ts';
import { centredOn, type SeatPlace } from './layout.ts';

const props = defineProps<{ seat: number; place: SeatPlace; count: Count }>();
const catches = computed(() =>
  props.count.parts.slice(0, props.count.counted).filter(({ seat }) => seat === props.seat),
);
</script>

<template>
  <div :class="['catches row wrap', { crowded: place.isCrowded }]" :style="centredOn(place.hand)" aria-hidden="true">
    <span v-for="(part, index) in catches" :key="index" :class="['figures', { latest: part === count.latest }]">
      {{ signed(part.amounts[seat]) }}
      <svg viewBox="-11 -7 22 14"><path :d="FISH" :fill="seatColour(seat)" /></svg>
    </span>
  </div>
</template>

<style scoped>
.catches {
  justify-content: center;
  gap: 0.3em;
  width: 30cqw;
  font-size: 1.2em;
}

.crowded {
  width: 19cqw;
  font-size: max(11px, 0.85em);
}

span {
  display: grid;
  justify-items: center;
  min-width: 1.8em;
  padding: 0.15em 0.1em 0.3em;
  border-radius: 0.22em;
  background: var(--paper);
  box-shadow:
    0.07em 0.07em 0 var(--stone),
    0.14em 0.14em 0 var(--paper-shade);
  color: var(--ink);
  font-weight: 750;
  line-height: 1.15;
}

svg {
  width: 1.15em;
}

.latest {
  background: var(--brass-lit);
  animation: land 0.22s var(--ease-out);
}

@keyframes land {
  from {
    transform: scale(1.9) rotate(-12deg);
  }
}
</style>
