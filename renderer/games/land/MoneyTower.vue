<script setup lang="ts">
// A player's money fills a tower with a glass front. The gold sinks as the money goes.
import { seatColour } from '../../ui/art/seat-colours.ts';
import { seatShape } from '../../ui/art/shapes.ts';

/** `share` is the money as a share of what the player began with. */
defineProps<{ seat: number; share: number; isLow: boolean; isOut: boolean }>();
</script>

<template>
  <div :class="['tower', { low: isLow, out: isOut }]" :style="{ '--share': Math.min(1, share) }" :data-tower="seat">
    <div class="glass"><div class="gold" /></div>
    <svg viewBox="0 0 80 130" stroke="var(--ink)" stroke-width="1.2" stroke-linejoin="round">
      <path d="M11 30h58v92H11zM19 35v83h42V35z" fill="var(--quay)" fill-rule="evenodd" />
      <path
        d="M11 44h8m42 0h8M11 58h8m42 0h8M11 72h8m42 0h8M11 86h8m42 0h8M11 100h8m42 0h8M11 113h8m42 0h8"
        stroke="var(--quay-wall)"
      />
      <path d="M23 40v46M27 40v14" stroke="var(--glint)" stroke-width="2" stroke-linecap="round" />
      <path d="M61 55.75h-6M61 76.5H51M61 97.25h-6" stroke="var(--paper)" />
      <path d="M6 121h68v8H6z" fill="var(--stone)" />
      <path d="M20 121v8M40 121v8M60 121v8" stroke="var(--ink-soft)" stroke-width="0.7" />
      <g class="roof">
        <path d="M3 32Q28 22 40 3q12 19 37 29z" :fill="isOut ? 'var(--slate)' : seatColour(seat)" />
        <path :d="seatShape(seat)" transform="translate(40 22) scale(.6)" fill="var(--paper)" stroke="none" />
        <circle cx="40" cy="3.5" r="2.6" fill="var(--brass)" />
      </g>
    </svg>
  </div>
</template>

<style scoped>
.tower {
  position: relative;
  aspect-ratio: 80 / 130;
}

svg {
  position: absolute;
  inset: 0;
  overflow: visible;
}

.glass {
  position: absolute;
  inset: 26.5% 23% 9%;
  overflow: clip;
  background: linear-gradient(90deg, var(--hull), var(--night-low) 55%, var(--hull));
}

.low .glass {
  background: linear-gradient(90deg, var(--baize-deep), var(--coral) 55%, var(--baize-deep));
}

/* The gold is three stacks of coins, seen edge on. It is lowered out of sight, so that only a transform changes. */
.gold {
  height: 100%;
  border-top: 2px solid var(--foam);
  background:
    linear-gradient(90deg, var(--brass-deep), transparent 18% 70%, var(--brass-deep)) 0 0 / 33.4% 100%,
    linear-gradient(var(--brass-lit) 40%, var(--brass) 0 78%, var(--brass-deep) 0) 0 0 / 100% 5%;
  transform: translateY(calc((1 - var(--share)) * 100%));
  transition: transform 0.5s ease-out;
}

.roof {
  transform-origin: 4% 25%;
  transition: transform 0.7s ease-in;
}

.out .roof {
  transform: translateY(3%) rotate(-14deg);
}
</style>
