<script setup lang="ts">
// This wreath surrounds the portrait of whoever has won a match.
const LEAF = 'M0 0C-5-3-5-10 0-14 5-10 5-3 0 0Z';
const ANGLES = [12, 32, 52, 72, 92, 112];
</script>

<template>
  <svg viewBox="-60 -60 120 120" aria-hidden="true">
    <g v-for="side in [1, -1]" :key="side" :transform="`scale(${side} 1)`">
      <g v-for="angle in ANGLES" :key="angle" :transform="`rotate(${angle}) translate(0 44)`">
        <path :d="LEAF" transform="rotate(-125) scale(1.25)" fill="var(--leaf-deep)" />
        <path :d="LEAF" transform="rotate(-75) scale(1.15)" fill="var(--leaf)" />
      </g>
    </g>
  </svg>
</template>

<style scoped>
svg {
  position: absolute;
  bottom: -0.6em;
  left: -0.6em;
  width: 3.2em;
  animation: grow 0.7s var(--ease-out);
}

@keyframes grow {
  from {
    transform: scale(0.4);
  }
}
</style>
