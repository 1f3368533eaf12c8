<script setup lang="ts">
// The water lies under the whole table, and shows in the middle and at the corners. It is still, so it is drawn once.
import { useId } from 'vue';

defineProps<{ isNight: boolean }>();
const ripples = useId();
</script>

<template>
  <svg class="water" aria-hidden="true">
    <pattern :id="ripples" width="13em" height="9em" viewBox="0 0 130 90" patternUnits="userSpaceOnUse">
      <path
        d="M6 12q5 4 10 0q5 4 10 0M72 24q5 4 10 0q5 4 10 0q5 4 10 0M34 46q5 4 10 0q5 4 10 0M104 62q5 4 10 0q5 4 10 0M14 76q5 4 10 0M60 80q5 4 10 0q5 4 10 0"
        fill="none"
        stroke="var(--ripple)"
        stroke-width="1.3"
        stroke-linecap="round"
      />
    </pattern>
    <rect width="100%" height="100%" :fill="`url(#${ripples})`" />
  </svg>
  <div :class="['water night', { fallen: isNight }]" />
</template>

<style scoped>
.water {
  position: absolute;
  width: 100%;
  height: 100%;
}

.night {
  background: linear-gradient(var(--night-low), var(--night));
  opacity: 0;
  transition: opacity 1.1s;
}

.fallen {
  opacity: 0.5;
}
</style>
