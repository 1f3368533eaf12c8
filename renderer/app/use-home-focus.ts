import { useMutationObserver } from '@vueuse/core';
import { onMounted } from 'vue';

/** Controls come and go. When the focused one goes, the focus falls back to the screen's own place, never to nowhere. */
export function useHomeFocus(focusHome: () => void): void {
  const rescue = (): unknown => document.activeElement === document.body && focusHome();
  onMounted(rescue);
  // While Tab moves it, the focus is nowhere for an instant, so the check waits for that to pass.
  useMutationObserver(document.body, () => setTimeout(rescue), { childList: true, subtree: true });
}
