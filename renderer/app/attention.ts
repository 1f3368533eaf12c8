import { useDocumentVisibility, useMutationObserver } from '@vueuse/core';
import { defineStore } from 'pinia';
import { computed, ref } from 'vue';
import { useFiles } from './files.ts';

const anyDialogIsOpen = (): boolean => document.querySelector('dialog[open]') !== null;

/** Whether the player can see the screen. It watches the page itself, so no dialog has to report to it. */
export const useAttention = defineStore('attention', () => {
  const files = useFiles();
  const visibility = useDocumentVisibility();
  const inDialog = ref(anyDialogIsOpen());
  useMutationObserver(document.body, () => (inDialog.value = anyDialogIsOpen()), {
    subtree: true,
    childList: true,
    attributeFilter: ['open'],
  });

  const elsewhere = computed(() => inDialog.value || files.busy || visibility.value === 'hidden');
  return { inDialog, elsewhere };
});
