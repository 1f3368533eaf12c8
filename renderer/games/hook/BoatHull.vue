<script setup lang="ts">
// This drawing stretches to its box, so that one hull serves boats of every size.
defineProps<{ colour: string }>();
</script>

<template>
  <svg viewBox="0 0 150 30" preserveAspectRatio="none" aria-hidden="true">
    <ellipse cx="75" cy="29" rx="74" ry="5" fill="var(--hull)" opacity="0.35" />
    <path d="M0-2Q75 4 150-2Q146 22 134 30H16Q4 22 0-2z" :fill="colour" />
    <path d="M11 26H139l-5 4H16z" fill="var(--shadow)" />
    <path class="rail" d="M0-2Q75 4 150-2" />
    <path class="wake" d="M4 30q6 2.5 12 0t12 0t12 0t12 0t12 0t12 0t12 0t12 0t12 0t12 0t12 0t12 0" />
  </svg>
</template>

<style scoped>
svg {
  overflow: visible;
}

.rail,
.wake {
  fill: none;
  stroke-linecap: round;
}

.rail {
  stroke: var(--rail, var(--timber));
  stroke-width: 4;
}

.wake {
  stroke: var(--on-water-soft);
  stroke-width: 1.2;
  opacity: 0.6;
}
</style>
