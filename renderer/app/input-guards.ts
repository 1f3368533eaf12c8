import { useEventListener, useMutationObserver } from '@vueuse/core';
import { onMounted } from 'vue';
import { useAnswerGuard } from './answer-guard.ts';
import { isByFinger, previewAt } from './finger.ts';
import { ANSWER, keyName } from './use-keys.ts';

/** These controls accept every click of a double or triple click, provided that the first click was on one of them. */
const REPEATABLE = 'input, select, label, [data-repeatable]';

function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

const isOn = ({ target }: Event, selector: string): boolean => target instanceof Element && !!target.closest(selector);

const touchedAnswer = (event: Event): Element | undefined =>
  isByFinger(event) && isOn(event, ANSWER) ? previewAt(event) : undefined;

/** Keeps double clicks and held keys from acting twice. These listeners see each press before any control does. */
export function guardInput(): void {
  const guard = useAnswerGuard();
  const first = { capture: true };

  let beganOnRepeatable = false;
  function guardClickRun(event: MouseEvent): void {
    // An answer with a preview takes two taps, however quick they are.
    if (touchedAnswer(event)) return;
    const repeatable = isOn(event, REPEATABLE);
    if (event.detail <= 1) beganOnRepeatable = repeatable;
    // A second or third click is dropped, because the first may have put a different control under the pointer.
    else if (repeatable ? !beganOnRepeatable : isOn(event, `button, a, ${ANSWER}`)) swallow(event);
  }
  // Sliders and drop-down lists act on mousedown and other controls act on click, so both events are guarded.
  for (const type of ['mousedown', 'click'] as const) window.addEventListener(type, guardClickRun, first);

  window.addEventListener('pointerdown', (event) => guard.notePointerDown(touchedAnswer(event)), first);
  window.addEventListener(
    'click',
    (event) => {
      // A click whose `detail` is 0 comes from a key or a screen reader, so the pointer check does not apply.
      if (event.detail === 0 || !isOn(event, ANSWER)) return;
      const touched = touchedAnswer(event);
      if (!guard.passesClick() || (touched && !guard.passesTap(touched))) swallow(event);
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
  // The browser clicks a focused button when Space is released, but Space must never choose an answer that way.
  window.addEventListener('keyup', (event) => event.key === ' ' && isOn(event, ANSWER) && swallow(event), first);
}

/**
 * Calls `press` for rapid clicks on a button. A double click is taken as one press, but a third click shows that all
 * were meant, so every click after the first then counts. The window is watched because the button comes and goes.
 */
export function useClickRun(selector: string, press: () => void): void {
  // Clicks are counted here, because on some systems `event.detail` stops at three.
  let clicks = 0;
  useEventListener('mouseup', (event) => {
    if (event.button !== 0 || event.detail <= 1) clicks = Number(event.button === 0 && isOn(event, selector));
    else if (clicks > 0) clicks++;
    if (clicks === 3) press();
    if (clicks >= 3) press();
  });
}

/** Calls `focusHome` whenever nothing has the focus, as happens when the focused control is removed. */
export function useHomeFocus(focusHome: () => void): void {
  const rescue = (): unknown => document.activeElement === document.body && focusHome();
  onMounted(rescue);
  // Nothing has the focus for an instant while Tab moves it, so the check is delayed until that has passed.
  useMutationObserver(document.body, () => setTimeout(rescue), { childList: true, subtree: true });
}
