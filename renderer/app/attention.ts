import { useDocumentVisibility, useMutationObserver } from '@vueuse/core';
import { defineStore } from 'pinia';
import { computed, shallowRef } from 'vue';
import { useFiles } from './files.ts';

/** This store tracks whether the player can see the screen. It watches the DOM, so dialogs need not report to it. */
export const useAttention = defineStore('attention', () => {
  const files = useFiles();
  const visibility = useDocumentVisibility();
  /** The open dialogs are listed in the order they were opened, so the last one is on top. */
  const dialogs = shallowRef<Element[]>([]);
  function findDialogs(): void {
    const open = [...document.querySelectorAll('dialog[open]')];
    dialogs.value = [...new Set([...dialogs.value, ...open])].filter((dialog) => open.includes(dialog));
  }
  findDialogs();
  useMutationObserver(document.body, findDialogs, {
    subtree: true,
    childList: true,
    attributeFilter: ['open'],
  });

  const topDialog = computed(() => dialogs.value.at(-1));
  const inDialog = computed(() => topDialog.value !== undefined);
  const elsewhere = computed(() => inDialog.value || files.busy || visibility.value === 'hidden');
  return { topDialog, inDialog, elsewhere };
});
