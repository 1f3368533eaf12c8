<script setup lang="ts">
// A game lasts one day. The sun sinks as the rounds pass, and night falls when they are over.
import SkyFireworks from './SkyFireworks.vue';

/** `passed` is the share of the game's rounds that have been played. */
defineProps<{ passed: number }>();
</script>

<template>
  <div class="sky" :style="{ '--passed': passed }">
    <div class="dusk" />
    <div class="sun" />
    <svg class="clouds" viewBox="0 0 600 80" preserveAspectRatio="xMidYMin slice">
      <path
        d="M34 30a8 8 0 0 1 10-9a13 13 0 0 1 24-2a9 9 0 0 1 14 11zM206 22a7 7 0 0 1 9-8a11 11 0 0 1 21 0a7 7 0 0 1 12 8zM268 40a5 5 0 0 1 7-6a8 8 0 0 1 15 0a5 5 0 0 1 8 6zM432 27a7 7 0 0 1 9-8a12 12 0 0 1 22-1a8 8 0 0 1 13 9z"
      />
    </svg>
    <svg :class="['night', { fallen: passed === 1 }]" viewBox="0 0 600 80" preserveAspectRatio="xMidYMin slice">
      <path
        d="M18 12h0M62 40h0M104 9h0M151 28h0M196 50h0M232 11h0M287 33h0M331 8h0M372 22h0M418 10h0M462 19h0M503 7h0M586 9h0"
      />
    </svg>
    <svg class="shore" viewBox="0 0 600 30" preserveAspectRatio="none">
      <path
        d="M0 30V8q30-12 62 0t58 4q26-4 52 8t60 10zM262 30q22-13 44-9t34 9zM440 30q30-4 54-16t52-4q28-10 54-8v28z"
      />
    </svg>
    <SkyFireworks />
  </div>
</template>

<style scoped>
.sky {
  overflow: clip;
  background: linear-gradient(var(--day), var(--day-low));
  container-type: size;
}

.sky > * {
  position: absolute;
  width: 100%;
  height: 100%;
  transition:
    opacity 1.1s,
    transform 1.1s;
}

.dusk {
  background: linear-gradient(var(--dusk), var(--dusk-low) 85%);
  opacity: calc(var(--passed) * var(--passed) * 1.3);
}

.sun {
  background: radial-gradient(
    circle at 41% 30%,
    var(--foam),
    var(--brass-lit) 17cqh,
    var(--glint) calc(17cqh + 1px),
    transparent 30cqh
  );
  transform: translateY(calc(var(--passed) * 76%));
}

.clouds {
  fill: var(--foam);
  opacity: calc(0.85 - 0.5 * var(--passed));
}

.night {
  background: linear-gradient(var(--night), var(--night-low));
  stroke: var(--foam);
  stroke-linecap: round;
  stroke-width: 1.8;
  opacity: 0;
}

.fallen {
  opacity: 1;
}

.sky > .shore {
  bottom: 0;
  height: 30%;
  fill: var(--water);
  opacity: 0.5;
}
</style>
