<script setup lang="ts">
// This component shows a sentence with its dice and cards drawn, so that none is mistaken for a count or a score.
import DieFace from './DieFace.vue';
import { splitAtPieces } from './pieces.ts';

defineProps<{ text: string }>();
</script>

<template>
  <template v-for="(part, index) in splitAtPieces(text)" :key="index">
    <span v-if="part.kind === 'face'" class="drawn-die"
      ><DieFace :face="Number(part.text)" /><span class="unseen">{{ part.text }}</span></span
    >
    <span v-else-if="part.kind" class="drawn-card">{{ part.text }}</span>
    <template v-else>{{ part.text }}</template>
  </template>
</template>

<style scoped>
.drawn-die {
  position: relative;
  display: inline-block;
  width: 1.25em;
  height: 1em;
  margin-inline: 0.1em;
  vertical-align: -0.15em;
}

/* The die overhangs its box, so that it does not push the lines apart. */
svg {
  position: absolute;
  top: -0.12em;
  width: 100%;
  height: 1.25em;
  border-radius: 0.27em;
  box-shadow: 0 0 0 1px var(--ink-soft);
}

.drawn-card {
  display: inline-block;
  min-width: 1.15em;
  margin-inline: 0.1em;
  padding-inline: 0.15em;
  border-radius: 0.18em;
  background: var(--paper);
  box-shadow: 0 0 0 1px var(--ink-soft);
  color: var(--ink);
  font: 700 0.92em / 1.25 var(--font-display);
  text-align: center;
}
</style>
