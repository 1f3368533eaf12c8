import { useEventListener } from '@vueuse/core';

/** Whether the focused control has its own use for this key. */
function belongsToControl({ key, target }: KeyboardEvent): boolean {
  if (!(target instanceof HTMLElement)) return false;
  if (target.closest('select')) return true;
  if (key === ' ') return target.matches('button, summary, input:not([type=range])');
  if (key.startsWith('Arrow') || key === 'Home' || key === 'End')
    return target.matches('input, [data-arrows] *, [data-arrows]');
  // A field for a number has no use for the letters that answer its question.
  return target.matches('input:not([type])') && !(target.inputMode === 'numeric' && /^[yn]$/i.test(key));
}

/** Single-key shortcuts while the component is on screen. Letters are named in lower case. */
export function useKeys(actions: Partial<Record<string, () => unknown>>, active = (): boolean => true): void {
  useEventListener('keydown', (event) => {
    const action = actions[event.key.length === 1 ? event.key.toLowerCase() : event.key];
    if (!action || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || event.isComposing)
      return;
    if (!active() || belongsToControl(event) || document.querySelector('dialog[open]')) return;
    event.preventDefault();
    if (!event.repeat || event.key.startsWith('Arrow')) action();
  });
}
