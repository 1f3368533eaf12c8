<script setup lang="ts">
// This panel covers the table when play is over. The heading in its slot must have the id `card-title`.
import { onMounted, useTemplateRef } from 'vue';

// The panel itself takes the focus, and not its first button, so that a late press of Space activates nothing.
const card = useTemplateRef('card');
onMounted(() => card.value?.focus());
</script>

<template>
  <div class="veil">
    <slot name="behind" />
    <section ref="card" tabindex="-1" class="result on-paper stack" aria-labelledby="card-title">
      <slot />
      <div class="row wrap"><slot name="actions" /></div>
    </section>
  </div>
</template>

<style scoped>
.veil {
  position: absolute;
  z-index: 5;
  inset: 0;
  display: grid;
  place-items: center;
  background: var(--scrim);
}

.result {
  position: relative;
  align-items: center;
  gap: 0.6em;
  width: 40em;
  max-height: 98cqh;
  padding: 1.1em 1.6em 1.4em;
  overflow-y: auto;
  border: 0.2em solid var(--brass);
  border-radius: 1em;
  background: var(--paper);
  box-shadow: 0 1em 3em var(--shadow-deep);
  text-align: center;
  overflow-wrap: anywhere;
  outline: none;
  animation: arrive 0.45s var(--ease-out);
}

:slotted(h2) {
  font-size: 2.1em;
}

.wrap {
  justify-content: center;
}

@keyframes arrive {
  from {
    transform: scale(0.85);
  }
}
</style>
