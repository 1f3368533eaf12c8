<script setup lang="ts">
// This is one square's stretch of boardwalk, with an arrow that shows the way round.
defineProps<{ side: number }>();
</script>

<template>
  <div :class="['stretch', { down: side % 2 }]" :style="{ '--heading': `${90 * side}deg` }" />
</template>

<style scoped>
.stretch {
  display: grid;
  flex: 0 0 var(--walk-y);
  place-items: center;
  background:
    repeating-linear-gradient(var(--planks, 90deg), var(--timber-line) 0 1px, transparent 1px 20%), var(--timber);
  box-shadow: inset 0 0 0 1px color-mix(in srgb, var(--timber-deep) 60%, var(--timber));
}

.down {
  --planks: 0deg;

  flex-basis: var(--walk-x);
}

.stretch::after {
  content: '';
  width: 0.85em;
  height: 1.2em;
  background: var(--timber-deep);
  opacity: 0.6;
  clip-path: polygon(0 0, 42% 0, 100% 50%, 42% 100%, 0 100%, 58% 50%);
  rotate: var(--heading);
}
</style>
