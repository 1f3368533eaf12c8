import { useEventListener } from '@vueuse/core';
import { keyName } from './key-name.ts';

/** Whether the focused control has its own use for this key. */
function belongsToControl(key: string, target: EventTarget | null): boolean {
  if (!(target instanceof HTMLElement)) return false;
  if (target.closest('select')) return true;
  if (key === ' ') return target.matches('button, summary, input:not([type=range])');
  if (key.startsWith('Arrow') || key === 'Home' || key === 'End')
    return target.matches('input, [data-arrows] *, [data-arrows]');
  // A field for a number has no use for letters.
  return target.matches('input:not([type])') && !(target.inputMode === 'numeric' && /^[a-z?]$/.test(key));
}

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
