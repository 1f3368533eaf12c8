<script setup lang="ts">
// A player's money fills a tower with a glass front. The gold sinks as the money goes.
import { computed } from 'vue';
import { seatColour } from '../../ui/art/seat-colours.ts';
import { seatShape } from '../../ui/art/shapes.ts';

/** `share` is the money as a share of what the player began with. */
const props = defineProps<{ seat: number; share: number; isLow: boolean; isOut: boolean }>();

/** The foot of the glass is a funnel, so that the last of the money can still be seen. It holds this share, to this height. */
const FUNNEL = { share: 0.1, height: 0.18 };
const level = computed(() => {
  const share = Math.min(1, props.share);
  if (share <= FUNNEL.share) return FUNNEL.height * Math.sqrt(share / FUNNEL.share);
  return FUNNEL.height + ((1 - FUNNEL.height) * (share - FUNNEL.share)) / (1 - FUNNEL.share);
});
</script>

<template>
  <div :class="['tower', { out: isOut }]" :style="{ '--level': level }" :data-tower="seat">
    <div class="glass"><div class="gold" /></div>
    <svg viewBox="0 0 80 130" stroke="var(--ink)" stroke-width="1.2" stroke-linejoin="round">
      <path d="M11 30h58v92H11zM19 35v68l17 15h8l17-15V35z" fill="var(--quay)" fill-rule="evenodd" />
      <path
        d="M11 44h8m42 0h8M11 58h8m42 0h8M11 72h8m42 0h8M11 86h8m42 0h8M11 100h8m42 0h8M11 113h16m26 0h16"
        stroke="var(--quay-wall)"
      />
      <path d="M23 40v46M27 40v14" stroke="var(--glint)" stroke-width="2" stroke-linecap="round" />
      <path
        v-if="isLow"
        d="M61 35L38 41M61 35L45 54M61 35l-5 25M43 35q4 3 2 4.2 6 3 4.5 9.3 5-2 8 4.5l3.5 0M52 35q2 1 1 2 3 2 2 5 3-1 4 3h2"
        fill="none"
        stroke="var(--paper)"
        stroke-width="0.7"
      />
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

/* The gold is three stacks of coins, seen edge on. It is lowered out of sight, so that only a transform changes. */
.gold {
  height: 100%;
  border-top: 2px solid var(--foam);
  background:
    linear-gradient(90deg, var(--brass-deep), transparent 18% 70%, var(--brass-deep)) 0 0 / 33.4% 100%,
    linear-gradient(var(--brass-lit) 40%, var(--brass) 0 78%, var(--brass-deep) 0) 0 0 / 100% 5%;
  transform: translateY(calc((1 - var(--level)) * 100%));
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
