<script setup lang="ts">
import { HOOK } from './shapes.ts';
</script>

<template>
  <svg viewBox="0 0 64 64" aria-hidden="true">
    <rect x="2" y="2" width="60" height="60" rx="14" fill="var(--felt-lit)" stroke="var(--brass)" stroke-width="2" />
    <g transform="translate(40 39) rotate(14)">
      <rect x="-13" y="-13" width="26" height="26" rx="6" fill="var(--paper)" />
      <circle v-for="at in [-6.5, 0, 6.5]" :key="at" :cx="at" :cy="-at" r="2.7" fill="var(--coral)" />
    </g>
    <g transform="translate(26 32) rotate(-8) scale(2.1)" fill="none" stroke-linecap="round" stroke-linejoin="round">
      <path :d="HOOK" stroke="var(--felt-deep)" stroke-width="3.2" />
      <path :d="HOOK" stroke="var(--brass-lit)" stroke-width="1.8" />
    </g>
  </svg>
</template>
