<script setup lang="ts">
// The chips are drawn in the current text colour.
defineProps<{ chips: number }>();
</script>

<template>
  <svg viewBox="-22 -62 44 74" aria-hidden="true" stroke="var(--ink)" stroke-width="0.8">
    <g v-for="chip in chips" :key="chip" :transform="`translate(${((chip * 7) % 3) - 1} ${(1 - chip) * 5})`">
      <path d="M-19-4v5a19 8 0 0 0 38 0v-5z" fill="currentColor" />
      <path
        d="M-19-1.5a19 8 0 0 0 38 0"
        fill="none"
        stroke="var(--paper)"
        stroke-width="4"
        stroke-dasharray="0 4 4 2"
      />
      <ellipse cy="-4" rx="19" ry="8" fill="currentColor" />
      <ellipse cy="-4" rx="12" ry="4.6" fill="none" stroke="var(--paper)" stroke-width="1.4" stroke-dasharray="4 2.6" />
    </g>
  </svg>
</template>

<style scoped>
svg {
  height: 6.6em;
}
</style>
