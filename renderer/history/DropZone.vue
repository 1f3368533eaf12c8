<script setup lang="ts">
import { useDropZone } from '@vueuse/core';
import { useFiles } from '../app/files.ts';

const files = useFiles();
const { isOverDropZone } = useDropZone(document, {
  onDrop: (dropped) => dropped && void files.importDropped(dropped),
  checkValidity: (items) => [...items].some((item) => item.kind === 'file'),
  preventDefaultForUnhandled: true,
});
</script>

<template>
  <div v-if="isOverDropZone" class="on-felt">{{ t('files.drop') }}</div>
</template>

<style scoped>
div {
  position: fixed;
  z-index: 20;
  inset: 0;
  display: grid;
  place-items: center;
  outline: 3px dashed var(--brass);
  outline-offset: -1em;
  background: var(--scrim);
  font: 620 2em var(--font-display);
  pointer-events: none;
}
</style>
