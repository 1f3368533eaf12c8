<script setup lang="ts">
import SceneryArt from './SceneryArt.vue';

/** `passed` is the share of the game's rounds that have been played. The sun sinks as it grows. */
defineProps<{ passed: number; isStormy: boolean }>();

/** Each piece of scenery on the skyline has a district, a place and whether it is that district's second piece. */
const SKYLINE: [number, string, boolean][] = [
  [0, 'translate(44 27) scale(.95)', true],
  [0, 'translate(68 27) scale(.45)', false],
  [1, 'translate(236 40) scale(.5)', false],
  [1, 'translate(252 41) scale(.62)', true],
  [2, 'translate(338 35) scale(.6)', false],
  [2, 'translate(352 33) scale(.78)', true],
  [2, 'translate(367 31) scale(.55)', false],
  [3, 'translate(566 29) scale(.95)', true],
];
</script>

<template>
  <div class="valley" :style="{ '--passed': passed }" aria-hidden="true">
    <div class="dusk" />
    <div class="sun" />
    <svg class="clouds" viewBox="0 0 600 80">
      <path
        d="M58 44a8 8 0 0 1 10-9a13 13 0 0 1 24-2a9 9 0 0 1 14 11zM206 40a7 7 0 0 1 9-8a11 11 0 0 1 21 0a7 7 0 0 1 12 8zM348 48a5 5 0 0 1 7-6a8 8 0 0 1 15 0a5 5 0 0 1 8 6zM500 50a7 7 0 0 1 9-8a12 12 0 0 1 22-1a8 8 0 0 1 13 9z"
      />
    </svg>
    <div :class="['storm', { gathered: isStormy }]">
      <svg viewBox="0 0 600 80" preserveAspectRatio="xMidYMin slice">
        <path d="M306 30l-14 22h10l-7 24 22-31h-11l9-15zM40 28L30 46h8l-5 18 16-24h-8l7-12z" fill="var(--brass-lit)" />
        <path
          d="M0 0h600v26a22 16 0 0 1-40 6 30 18 0 0 1-56 0 26 16 0 0 1-48-2 34 18 0 0 1-62 2 26 16 0 0 1-48 0 36 20 0 0 1-66 0 26 16 0 0 1-48-2 34 18 0 0 1-62 2 26 16 0 0 1-48-2 30 18 0 0 1-56 2 40 20 0 0 1-66-4z"
          fill="var(--storm)"
        />
      </svg>
    </div>
    <svg class="far" viewBox="0 0 600 60" preserveAspectRatio="none">
      <path d="M0 60V26q40-22 90-8t90-6 110 14 110-16 100 12 100-6v44z" />
    </svg>
    <svg class="skyline" viewBox="0 -10 600 60">
      <SceneryArt
        v-for="[district, place, other] in SKYLINE"
        :key="place"
        :district="district"
        :other="other"
        :transform="place"
      />
      <path d="M0 51V30q60-10 130 2t150 8 130-12 190 2v21z" fill="var(--pasture-far)" />
    </svg>
    <svg class="fields" viewBox="0 0 600 100" preserveAspectRatio="none">
      <path d="M0 0h600v100H0z" fill="var(--pasture-far)" />
      <path d="M0 6l110-4 50 26L0 40zM400 4l120-2 80 16v14l-170-6z" fill="var(--straw)" opacity="0.6" />
      <path d="M0 100V38q90-26 190-8t200-2 210 6v66z" fill="var(--pasture)" />
      <path d="M0 100V74q130-26 290-4t310-6v36z" fill="var(--leaf)" />
      <path d="M296 0q-22 14 2 30t-12 36q-14 16-22 34h40q-2-20 10-36t-4-36Q286 14 302 0z" fill="var(--quay-shade)" />
    </svg>
  </div>
</template>

<style scoped>
.valley,
.valley > * {
  position: absolute;
  width: 100%;
  height: 100%;
}

.valley {
  background: linear-gradient(var(--day), var(--day-low) 58%);
}

.dusk {
  background: linear-gradient(var(--dusk), var(--dusk-low) 52%);
  opacity: calc(var(--passed) * var(--passed));
}

.sun {
  background: radial-gradient(
    circle at 50% 24%,
    var(--foam),
    var(--brass-lit) 7cqh,
    var(--glint) calc(7cqh + 1px),
    transparent 14cqh
  );
  translate: 0 calc(var(--passed) * 24%);
}

.valley > .clouds {
  height: auto;
  fill: var(--foam);
  opacity: 0.8;
}

.valley > .storm {
  height: 60%;
  background: linear-gradient(var(--slate) 35%, transparent 130%);
  opacity: 0;
  transition: opacity 0.5s;
}

.storm svg {
  width: 100%;
}

.valley > .gathered {
  opacity: 1;
}

.valley > .far {
  bottom: 42%;
  height: 22%;
  fill: color-mix(in srgb, var(--day), var(--leaf-deep) 45%);
}

.valley > .skyline {
  bottom: calc(40% - 1px);
  height: auto;
}

.valley > .fields {
  bottom: 0;
  height: 40%;
}
</style>
