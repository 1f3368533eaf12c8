import { useMutationObserver } from '@vueuse/core';
import { onMounted } from 'vue';

/** Controls that take every click of a quick run, provided that the run began on one. */
const REPEATABLE = 'input, select, label, [data-repeatable]';

function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/** One press does one thing, anywhere in the app. */
export function guardInput(): void {
  let beganOnRepeatable = false;
  function guardClickRun(event: MouseEvent): void {
    const control = event.target instanceof Element ? event.target.closest(`button, a, ${REPEATABLE}`) : null;
    const repeatable = Boolean(control?.matches(REPEATABLE));
    if (event.detail <= 1) beganOnRepeatable = repeatable;
    // By a second or third click, the control under the pointer may belong to another question, or another screen.
    else if (control && !(repeatable && beganOnRepeatable)) swallow(event);
  }
  // A slider or a list acts as the button goes down, and the rest on the click.
  for (const type of ['mousedown', 'click'] as const) window.addEventListener(type, guardClickRun, { capture: true });

  window.addEventListener(
    'keydown',
    (event) => {
      // The Enter that confirms Chinese input must not also send the form.
      if (event.key === 'Enter' && (event.repeat || event.isComposing)) swallow(event);
      if (event.key === ' ' && event.repeat && !(event.target instanceof HTMLInputElement)) swallow(event);
    },
    { capture: true },
  );
}

/** Controls come and go. When the focused one goes, the focus falls back to the screen's own place, never to nowhere. */
export function useHomeFocus(focusHome: () => void): void {
  const rescue = (): unknown => document.activeElement === document.body && focusHome();
  onMounted(rescue);
  // While Tab moves it, the focus is nowhere for an instant, so the check waits for that to pass.
  useMutationObserver(document.body, () => setTimeout(rescue), { childList: true, subtree: true });
}
