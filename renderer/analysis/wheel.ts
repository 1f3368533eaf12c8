/** A mouse sends about this much for each notch, and a touchpad sends it in many small parts. */
const NOTCH = 50;

/** Returns a handler for the wheel that takes one step for each notch. */
export function wheelSteps(back: () => unknown, forward: () => unknown): (event: WheelEvent) => void {
  let turned = 0;
  return ({ deltaY, ctrlKey }) => {
    // With Ctrl the wheel zooms, and a page that is zoomed until it scrolls needs the wheel for that.
    if (ctrlKey || document.documentElement.scrollHeight > window.innerHeight + 1) return;
    turned = Math.sign(deltaY) === Math.sign(turned) ? turned + deltaY : deltaY;
    if (Math.abs(turned) < NOTCH) return;
    (turned < 0 ? back : forward)();
    turned = 0;
  };
}
