<script setup lang="ts">
import { onBeforeUnmount, onMounted, useId, useTemplateRef } from 'vue';
import { collectQueryFailures } from '../../app/use-query.ts';
import AppButton from './AppButton.vue';
import QueryFailure from './QueryFailure.vue';

defineProps<{ title: string; wide?: boolean }>();
const emit = defineEmits<{ close: [] }>();
const dialog = useTemplateRef('dialog');
const id = useId();
collectQueryFailures();

// The native element traps the focus, closes on Escape, and gives the focus back.
// Its `close` event comes a frame late and could shut a newer dialog, so the earlier `cancel` event is handled too.
onMounted(() => {
  dialog.value?.showModal();
  // Orca says nothing of a dialog that opens with the focus on a button, so the dialog itself takes the focus.
  if (!document.activeElement?.matches('input:not([type]), textarea')) dialog.value?.focus();
});
onBeforeUnmount(() => dialog.value?.close());
</script>

<template>
  <dialog
    ref="dialog"
    :class="['panel', { wide }]"
    tabindex="-1"
    :aria-labelledby="id"
    @cancel="emit('close')"
    @close="emit('close')"
  >
    <div class="stack">
      <h2 :id="id">{{ title }}</h2>
      <QueryFailure />
      <slot />
    </div>
    <AppButton class="close" look="quiet" icon="close" :label="t('common.close')" @click="emit('close')" />
  </dialog>
</template>

<style scoped>
dialog {
  width: 31em;
  padding: 1.6em;
  outline: none;
  box-shadow: 0 1em 3em var(--shadow-deep);
  color: var(--text);
  white-space: normal;
  overflow-wrap: anywhere;
  animation: rise 0.18s var(--ease-out);
}

.wide {
  width: 54em;
}

::backdrop {
  background: var(--scrim);
}

h2 {
  padding-right: 1.8em;
  font-size: 1.5em;
}

.close {
  position: absolute;
  top: 1em;
  right: 1em;
}

@keyframes rise {
  from {
    transform: translateY(0.8em);
  }
}
</style>
