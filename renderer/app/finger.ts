// A finger cannot hover, so a touch points at what it lands on, and goes on pointing there after it lifts.

/** A touch that lasts this long is a look, and presses nothing that has a preview or a tooltip. */
const HOLD_MS = 500;

const LEAVING = ['pointerout', 'pointerleave'];
const ARRIVING = ['pointerover', 'pointerenter'];

export const isByFinger = (event: Event): boolean => event instanceof PointerEvent && event.pointerType === 'touch';

const around = ({ target }: Event, selector: string): HTMLElement | undefined =>
  (target instanceof Element && target.closest<HTMLElement>(selector)) || undefined;

/** Returns what an event is on, if that shows a preview when it is pointed at. */
export const previewAt = (event: Event): HTMLElement | undefined => around(event, '[data-preview]');
export const titledAt = (event: Event): HTMLElement | undefined => around(event, '[title]:not([title=""])');

function replay(events: Event[]): void {
  for (const event of events) event.target?.dispatchEvent(new PointerEvent(event.type, event));
}

/** Keeps the news that a finger has left from every listener, until the next touch or until the mouse moves. */
export function keepFingerPointing(): void {
  const listen = (type: string, listener: (event: Event) => unknown): void =>
    window.addEventListener(type, (event) => event.isTrusted && listener(event), { capture: true });
  let isPointing = false;
  let withheld: Event[] = [];

  function touch(): void {
    replay(withheld.filter(({ type }) => LEAVING.includes(type)));
    [isPointing, withheld] = [true, []];
  }
  listen('pointerover', (event) => isByFinger(event) && touch());

  // A mouse at rest is held back too, because it arrives and leaves whenever the page moves under it.
  for (const type of [...LEAVING, ...ARRIVING])
    listen(type, (event) => {
      if (!isPointing || (isByFinger(event) && ARRIVING.includes(type))) return;
      event.stopImmediatePropagation();
      withheld.push(event);
    });
  for (const type of ['pointermove', 'pointerdown'])
    listen(type, (event) => {
      if (isByFinger(event)) return;
      isPointing = false;
      replay(withheld.splice(0));
    });

  // A tap would focus what it lands on, and the preview would end when the table took the focus back.
  listen('mousedown', (event) => isPointing && previewAt(event) && event.preventDefault());

  let [downAt, upAt] = [0, 0];
  listen('pointerdown', ({ timeStamp }) => (downAt = timeStamp));
  listen('pointerup', ({ timeStamp }) => (upAt = timeStamp));
  listen('click', (event) => {
    if (!isByFinger(event) || upAt - downAt < HOLD_MS || !(previewAt(event) ?? titledAt(event))) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  });
}
