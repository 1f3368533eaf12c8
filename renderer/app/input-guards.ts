import { useEventListener, useMutationObserver } from '@vueuse/core';
import { onMounted } from 'vue';
import { useAnswerGuard } from './answer-guard.ts';
import { ANSWER, keyName } from './use-keys.ts';

/** Controls that take every click of a quick run, provided that the run began on one. */
const REPEATABLE = 'input, select, label, [data-repeatable]';

function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

const isOn = ({ target }: Event, selector: string): boolean => target instanceof Element && !!target.closest(selector);

/** One press does one thing, anywhere in the app. These listeners see each press before any control does. */
export function guardInput(): void {
  const guard = useAnswerGuard();
  const first = { capture: true };

  let beganOnRepeatable = false;
  function guardClickRun(event: MouseEvent): void {
    const repeatable = isOn(event, REPEATABLE);
    if (event.detail <= 1) beganOnRepeatable = repeatable;
    // By a second or third click, the control under the pointer may belong to another question, or another screen.
    else if (repeatable ? !beganOnRepeatable : isOn(event, `button, a, ${ANSWER}`)) swallow(event);
  }
  // A slider or a list acts as the button goes down, and the rest on the click.
  for (const type of ['mousedown', 'click'] as const) window.addEventListener(type, guardClickRun, first);

  window.addEventListener('pointerdown', guard.notePointerDown, first);
  window.addEventListener(
    'click',
    (event) => {
      // A click with no count comes from a key or a screen reader, and has no pointer behind it.
      if (event.detail > 0 && isOn(event, ANSWER) && !guard.passesClick()) swallow(event);
    },
    first,
  );

  window.addEventListener(
    'keydown',
    (event) => {
      if (!guard.passesKey(keyName(event))) swallow(event);
      // The Enter that confirms Chinese input must not also send the form.
      if (event.key === 'Enter' && (event.repeat || event.isComposing)) swallow(event);
      if (event.key === ' ' && event.repeat && !(event.target instanceof HTMLInputElement)) swallow(event);
    },
    first,
  );
  // Space presses a focused button as it comes up, but Space must never spend or choose.
  window.addEventListener('keyup', (event) => event.key === ' ' && isOn(event, ANSWER) && swallow(event), first);
}

/**
 * Two quick clicks are a double click, and press a button once. A third shows that each was meant, so `press` is then
 * called for every click after the first. The run is followed on the window, since the button leaves between presses.
 */
export function useClickRun(selector: string, press: () => void): void {
  // Counted here, because some systems stop counting at three.
  let clicks = 0;
  useEventListener('mouseup', (event) => {
    if (event.button !== 0 || event.detail <= 1) clicks = Number(event.button === 0 && isOn(event, selector));
    else if (clicks > 0) clicks++;
    if (clicks === 3) press();
    if (clicks >= 3) press();
  });
}

/** Controls come and go. When the focused one goes, the focus falls back to the screen's own place, never to nowhere. */
export function useHomeFocus(focusHome: () => void): void {
  const rescue = (): unknown => document.activeElement === document.body && focusHome();
  onMounted(rescue);
  // While Tab moves it, the focus is nowhere for an instant, so the check waits for that to pass.
  useMutationObserver(document.body, () => setTimeout(rescue), { childList: true, subtree: true });
}
