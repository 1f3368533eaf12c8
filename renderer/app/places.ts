// Where the player was in a list, so that coming back finds the same filter and the same place.
import { useEventListener, useResizeObserver } from '@vueuse/core';
import { effectScope, ref, type EffectScope, type Ref } from 'vue';
import { useRoute } from 'vue-router';

interface Place {
  top: number;
  values: Map<string, Ref<unknown>>;
}

const places = new Map<string, Place>();
let scrolling: EffectScope | undefined;
// The browser would scroll before a screen has its content.
history.scrollRestoration = 'manual';

function placeAt(path: string): Place {
  const place = places.get(path) ?? { top: 0, values: new Map() };
  places.set(path, place);
  return place;
}

/** A `ref` that has its last value again when the player comes back to the screen. */
export function useRemembered<Value>(name: string, initial: Value): Ref<Value> {
  const { values } = placeAt(useRoute().path);
  if (!values.has(name)) values.set(name, ref(initial));
  return values.get(name) as Ref<Value>;
}

export function leavePlace(path: string): void {
  scrolling?.stop();
  placeAt(path).top = window.scrollY;
}

export function forgetPlace(path: string): void {
  places.delete(path);
}

/** A screen grows as its answers arrive, so the place is held until the player takes over. */
export function returnToPlace(path: string): void {
  const { top } = placeAt(path);
  window.scrollTo({ top });
  if (top === 0) return;
  scrolling = effectScope(true);
  scrolling.run(() => {
    useResizeObserver(document.body, () => window.scrollTo({ top }));
    useEventListener(['wheel', 'keydown', 'pointerdown'], () => scrolling?.stop(), { passive: true });
  });
}
