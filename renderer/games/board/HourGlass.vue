<script setup lang="ts">
// The hourglass fills a 60 by 60 box. `left` is the share of its sand that has yet to fall.
defineProps<{ left: number }>();
</script>

<template>
  <g transform="translate(30 30)" stroke-linejoin="round">
    <path d="M-18-26h36L0 0l18 26h-36L0 0z" fill="var(--foam)" />
    <path d="M-18-26h36L0 0z" fill="var(--brass)" :transform="`scale(${0.9 * Math.sqrt(left)})`" />
    <path :d="`M-17 26h34L0 ${26 - 22 * (1 - left)}z`" fill="var(--brass)" />
    <path d="M-18-26h36L0 0l18 26h-36L0 0z" fill="none" stroke="var(--ink)" stroke-width="2" />
    <path d="M-22-27h44M-22 27h44" stroke="var(--timber-deep)" stroke-width="4" stroke-linecap="round" />
  </g>
</template>
