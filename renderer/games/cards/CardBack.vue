<script setup lang="ts">
import { HOOK } from '../../ui/art/shapes.ts';

const WAVES = Array.from({ length: 9 }, (_, row) => `M10 ${17 + row * 13}${'q8 8 16 0'.repeat(5)}`).join('');
</script>

<template>
  <svg viewBox="0 0 100 140" aria-hidden="true">
    <rect x="0.5" y="0.5" width="99" height="139" rx="8" fill="var(--paper)" stroke="var(--stone)" />
    <rect x="5" y="5" width="90" height="130" rx="5" fill="var(--card-back)" />
    <path :d="WAVES" fill="none" stroke="var(--sky)" stroke-width="2" />
    <circle cx="50" cy="70" r="24" fill="var(--card-back)" stroke="var(--brass)" stroke-width="2" />
    <path
      :d="HOOK"
      transform="translate(53 71) scale(1.6)"
      fill="none"
      stroke="var(--brass-lit)"
      stroke-width="1.7"
      stroke-linecap="round"
      stroke-linejoin="round"
    />
  </svg>
</template>
