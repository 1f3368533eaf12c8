<script setup lang="ts">
// This collapsible section hides what few players need. Its content is not rendered until it is opened.
import AppIcon from './AppIcon.vue';

defineProps<{ title: string }>();
const isOpen = defineModel<boolean>({ default: false });
</script>

<template>
  <details :open="isOpen">
    <summary class="row" data-repeatable @click.prevent="isOpen = !isOpen">
      <AppIcon name="forward" />{{ title }}
    </summary>
    <div v-if="isOpen" class="stack"><slot /></div>
  </details>
</template>

<style scoped>
summary {
  gap: 0.3em;
  width: fit-content;
  min-height: 2em;
  padding-right: 0.4em;
  border-radius: 0.4em;
  color: var(--accent);
  font-weight: 600;
  cursor: pointer;
}

[open] > summary > svg {
  transform: rotate(90deg);
}

div {
  margin-top: 0.5em;
}
</style>
