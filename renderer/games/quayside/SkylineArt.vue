<script setup lang="ts">
// The town behind a plot is a pale outline in its district's colour. Three plots share one drawing, 324 by 60.
defineProps<{ district: number; variant: number }>();

const COTTAGES =
  'M0 60V36l11-9 11 9v4h5V28l6-6v-7h4v4l3-3 12 12v12h8V34l10-9 10 9v4h6V30l11-10 11 10v10h8V32l12-11 12 11v6h6V22l6-20 6 20v12h8l10-9 10 9v6h7V30l11-9 12 9v10h9V33l10-9 4 3v-6h4v10l3 2v6h8V27l12-11 12 11v12h7V34l11-9 11 9h6v26z';
const SHEDS =
  'M0 60V38l16-10v10l16-10v10l16-10v14h14V8h2v4l26 3v2H64v25h14V34h30v8h12V14h2v28h12V6h2v6l12 22h-12v8h14V16h2v26h16l14-14 14 14h20V36l18-10v10l18-10v16h14V10h-20V8l20-3h3l12 3v2h-12v32h12V34l13-8 13 8v26z';
const WAREHOUSES =
  'M0 60V24h5v-6h5v-6h8v6h5v6h5v10h6V18l14-9 14 9v18h8V6h5v24h22l11 6V20h5v-6h6V8h8v6h6v6h5v14h9V24h12V12l6-8 6 8v12h12v12h9V20l12-9 12 9v14h8V22h5v-6h6v-6h8v6h6v6h5v14h8V4h5v24h16V20l13-9 13 9v14h8v26z';
const HILLS =
  'M0 60V34q20-14 42-8V20l7-7 7 7v10q26 10 52 0q14-7 28-6V18h4q0-9 9-11V2h2v5q9 2 9 11h4v10q26 12 52 4q18-14 40-10l4-13 4 14q12 2 18 7v-8l7-6 7 6v12q14 4 28 0v26z';
const SKYLINES = [COTTAGES, SHEDS, WAREHOUSES, HILLS];
</script>

<template>
  <svg :viewBox="`${108 * variant} 0 108 60`" preserveAspectRatio="none">
    <path :d="SKYLINES[district]" />
    <path d="M0 52h324v8H0z" class="paving" />
  </svg>
</template>

<style scoped>
svg {
  fill: color-mix(in srgb, var(--district) 78%, var(--timber-deep));
}

path {
  opacity: 0.36;
}

.paving {
  fill: var(--quay-shade);
  opacity: 1;
}
</style>
