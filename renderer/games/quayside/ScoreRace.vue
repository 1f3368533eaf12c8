<script setup lang="ts">
// In the final count, each seat's boat sails on by every part of its score, and the winner's gets a flag.
import type { Count } from '../../table/count.ts';
import { seatColour } from '../../ui/art/seat-colours.ts';
import { seatShape } from '../../ui/art/shapes.ts';

defineProps<{ count: Count; scores: number[] }>();
</script>

<template>
  <div class="race" :style="{ '--lanes': scores.length }" aria-hidden="true">
    <div
      v-for="(total, seat) in count.totals"
      :key="seat"
      class="lane"
      :style="{ '--sailed': total / Math.max(1, ...scores) }"
    >
      <div class="course">
        <svg class="boat" viewBox="0 0 64 48" stroke="var(--ink)" stroke-linejoin="round">
          <path d="M36 2Q16 10 6 34h30z" :fill="seatColour(seat)" stroke="var(--foam)" stroke-width="1.4" />
          <path d="M39 6q14 12 19 28H39z" fill="var(--foam)" />
          <path :d="seatShape(seat)" transform="translate(25 24) scale(0.6)" fill="var(--foam)" stroke="none" />
          <path d="M3 36h59q-5 10-14 10H11q-6-3-8-10z" fill="var(--timber)" />
          <path d="M1 46q5-3 10 0t10 0 10 0 10 0 10 0 11 0" fill="none" stroke="var(--foam)" stroke-width="2" />
        </svg>
      </div>
      <svg v-if="count.isDone && count.litSeat === seat" class="flag" viewBox="0 0 28 48" stroke="var(--ink)">
        <path d="M8 4q9 0 19 7q-10 7-19 8zM6 3h2.5v35H6z" fill="var(--brass-lit)" />
        <path d="M1 46l3-10h7l3 10z" fill="var(--foam)" />
      </svg>
    </div>
  </div>
</template>

<style scoped>
/* The race takes the barge's place. With few lanes, it leaves some of that height to the sky. */
.race {
  display: grid;
  flex: none;
  grid-auto-rows: 1fr;
  height: min(var(--die) + 6em, var(--lanes) * 3.7em);
  margin-bottom: -2em;
}

.lane {
  position: relative;
  container-type: size;
}

.course,
.lane::before {
  position: absolute;
  inset: 0 62cqh 0 134cqh;
  transition: transform 0.35s var(--ease-out);
}

.course {
  transform: translateX(calc(100% * var(--sailed)));
}

.lane::before {
  content: '';
  inset: auto 180cqh 3cqh 16cqh;
  height: 0.2em;
  background: linear-gradient(90deg, var(--ripple), var(--foam));
  transform: scaleX(var(--sailed));
  transform-origin: left;
}

.boat {
  height: 100%;
  margin-left: -134cqh;
}

.flag {
  position: absolute;
  top: 0;
  right: 0;
  height: 100%;
}
</style>
