import { useMutationObserver } from '@vueuse/core';
import { onMounted } from 'vue';

/** Controls come and go. When the focused one goes, the focus falls back to the screen's own place, never to nowhere. */
export function useHomeFocus(focusHome: () => void): void {
  const rescue = (): unknown => document.activeElement === document.body && focusHome();
  onMounted(rescue);
  useMutationObserver(document.body, rescue, { childList: true, subtree: true });
}
