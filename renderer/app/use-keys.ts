import { createSharedComposable, useActiveElement, useEventListener } from '@vueuse/core';
import { computed } from 'vue';

type Key = Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey'>;

/** This selector matches the elements that answer a prompt. A game marks them singly, or as a group of buttons. */
export const ANSWER = '[data-answer], [data-answers] button';

const LATIN = /^[\p{Script=Latin}\p{ASCII}]/u;

/**
 * Returns a key's shortcut name, with letters in lower case. A key that types a Latin letter is named by that letter. A
 * key that types another script is named by its position, which gives the Latin letter printed on such keyboards.
 */
export function keyName({ key, code, shiftKey }: Key): string {
  if (key === '?' || key === '؟') return '?';
  // French and Czech layouts need Shift to type digits, so a number-row key counts as its digit without Shift too.
  if (code.startsWith('Digit') && !shiftKey && !/\d/.test(key)) return code.slice('Digit'.length);
  if (LATIN.test(key)) return key.length === 1 ? key.toLowerCase() : key;
  if (code === 'Slash' && shiftKey) return '?';
  return code.startsWith('Key') ? code.slice('Key'.length).toLowerCase() : key;
}

/** Returns whether the focused control uses this key itself, in which case the key is not a shortcut. */
function belongsToControl(key: string, target: EventTarget | null): boolean {
  if (!(target instanceof HTMLElement)) return false;
  if (target.closest('select')) return true;
  if (key === ' ') return target.matches('button, summary, input:not([type=range])') && !target.matches(ANSWER);
  if (key.startsWith('Arrow') || key === 'Home' || key === 'End')
    return target.matches('input, [data-arrows] *, [data-arrows]');
  // A numeric field has no use for letters, so letter shortcuts still work while it has the focus.
  return target.matches('input:not([type])') && !(target.inputMode === 'numeric' && /^[a-z?]$/.test(key));
}

/** This is true while a control has keyboard focus and Space would press it, instead of acting as a shortcut. */
export const useSpaceIsTaken = createSharedComposable(() => {
  const focused = useActiveElement({ triggerOnRemoval: true });
  return computed(
    () =>
      belongsToControl(' ', focused.value ?? null) &&
      Boolean(focused.value?.matches(':focus-visible:not([aria-keyshortcuts=Space])')),
  );
});

/**
 * Binds single-key shortcuts while the calling component is mounted. Letters are named in lower case. If two components
 * bind one key, the earlier gets it, unless the later asks to come `first`.
 */
export function useKeys(
  actions: Partial<Record<string, () => unknown>>,
  active = (): boolean => true,
  { first = false } = {},
): void {
  function onKey(event: KeyboardEvent): void {
    const key = keyName(event);
    const action = actions[key];
    if (!action || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || event.isComposing)
      return;
    if (!active() || belongsToControl(key, event.target) || document.querySelector('dialog[open]')) return;
    event.preventDefault();
    if (!event.repeat || key.startsWith('Arrow')) action();
  }
  useEventListener('keydown', onKey, { capture: first });
}
