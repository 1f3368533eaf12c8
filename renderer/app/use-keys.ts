import { createSharedComposable, useActiveElement, useEventListener } from '@vueuse/core';
import { computed } from 'vue';

type Key = Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey'>;

/** Whatever answers a prompt: a game marks each such element, or a group of buttons. */
export const ANSWER = '[data-answer], [data-answers] button';

const LATIN = /^[\p{Script=Latin}\p{ASCII}]/u;

/**
 * What a key is called among the shortcuts, with letters in lower case. A Latin letter is itself wherever a layout
 * puts it. A key that types another script goes by its place, which is where such keyboards print its Latin letter.
 */
export function keyName({ key, code, shiftKey }: Key): string {
  if (key === '?' || key === '؟') return '?';
  // French and Czech layouts, among others, keep their digits under Shift.
  if (code.startsWith('Digit') && !shiftKey && !/\d/.test(key)) return code.slice('Digit'.length);
  if (LATIN.test(key)) return key.length === 1 ? key.toLowerCase() : key;
  if (code === 'Slash' && shiftKey) return '?';
  return code.startsWith('Key') ? code.slice('Key'.length).toLowerCase() : key;
}

/** Whether the focused control has its own use for this key. */
function belongsToControl(key: string, target: EventTarget | null): boolean {
  if (!(target instanceof HTMLElement)) return false;
  if (target.closest('select')) return true;
  if (key === ' ') return target.matches('button, summary, input:not([type=range])') && !target.matches(ANSWER);
  if (key.startsWith('Arrow') || key === 'Home' || key === 'End')
    return target.matches('input, [data-arrows] *, [data-arrows]');
  // A field for a number has no use for letters.
  return target.matches('input:not([type])') && !(target.inputMode === 'numeric' && /^[a-z?]$/.test(key));
}

/** Whether Space would press a control that the keyboard has moved to, and so is not the screen's shortcut. */
export const useSpaceIsTaken = createSharedComposable(() => {
  const focused = useActiveElement({ triggerOnRemoval: true });
  return computed(
    () =>
      belongsToControl(' ', focused.value ?? null) &&
      Boolean(focused.value?.matches(':focus-visible:not([aria-keyshortcuts=Space])')),
  );
});

/** Single-key shortcuts while the component is on screen. Letters are named in lower case. */
export function useKeys(actions: Partial<Record<string, () => unknown>>, active = (): boolean => true): void {
  useEventListener('keydown', (event) => {
    const key = keyName(event);
    const action = actions[key];
    if (!action || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || event.isComposing)
      return;
    if (!active() || belongsToControl(key, event.target) || document.querySelector('dialog[open]')) return;
    event.preventDefault();
    if (!event.repeat || key.startsWith('Arrow')) action();
  });
}
