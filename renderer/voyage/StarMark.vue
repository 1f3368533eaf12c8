<script setup lang="ts">
import { ICONS } from '../ui/controls/icons.ts';

defineProps<{ isEarned: boolean }>();
</script>

<template>
  <svg :class="['star', { earned: isEarned }]" viewBox="2.5 2.5 19 18.5" aria-hidden="true">
    <path :d="ICONS.star" />
  </svg>
</template>

<style scoped>
.star {
  width: 1em;
  height: 1em;
  fill: var(--unearned, transparent);
  stroke: var(--line-strong);
  stroke-linejoin: round;
  stroke-width: 1.3;
  forced-color-adjust: none;
}

.earned {
  fill: var(--star);
  stroke: var(--brass-deep);
}
</style>
