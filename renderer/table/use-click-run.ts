import { useEventListener } from '@vueuse/core';

/**
 * Two quick clicks are a double click, and press a button once. A third shows that each was meant, so `press` is then
 * called for every click after the first. The run is followed on the window, since the button leaves between presses.
 */
export function useClickRun(selector: string, press: () => void): void {
  // Counted here, because some systems stop counting at three.
  let clicks = 0;
  useEventListener('mouseup', ({ button, detail, target }) => {
    if (button !== 0 || detail <= 1)
      clicks = Number(button === 0 && target instanceof Element && !!target.closest(selector));
    else if (clicks > 0) clicks++;
    if (clicks === 3) press();
    if (clicks >= 3) press();
  });
}
