// What happens between one screen and the next.
import { useEventListener, useResizeObserver } from '@vueuse/core';
import { effectScope, nextTick, ref, type EffectScope, type Ref } from 'vue';
import { START_LOCATION, useRoute, type RouteLocationNormalized, type Router } from 'vue-router';
import { useNotices } from './notices.ts';

declare module 'vue-router' {
  interface RouteMeta {
    /** Where the screen's own way out leads. The mouse's Back button goes there too. */
    exit?: (route: RouteLocationNormalized) => string;
    listsGames?: boolean;
    /** Going from such a screen to a list is coming back to it, by whichever link. */
    showsOneGame?: boolean;
  }
}

/** The list of games that was on screen last. */
export const lastList = ref('/history');

export function followNavigation(router: Router): void {
  /** How far the Back or Forward button has just moved, and 0 for a link. */
  let travel = 0;
  router.options.history.listen((_to, _from, { delta }) => (travel = delta));

  router.beforeEach((to, from) => {
    const exit = travel < 0 ? from.meta.exit?.(from) : undefined;
    return exit === undefined || exit === to.path || exit;
  });

  router.afterEach((to, from, failure) => {
    const returning = travel !== 0 || from.meta.showsOneGame;
    travel = 0;
    if (failure || from === START_LOCATION || to.path === from.path) return;
    useNotices().clear();
    leavePlace(from.path);
    if (from.meta.listsGames) lastList.value = from.path;
    if (!(to.meta.listsGames || to.meta.showsOneGame) || !returning) forgetPlace(to.path);
    void nextTick(() => returnToPlace(to.path));
  });
}

// Where the player was in a list, so that coming back finds the same filter and the same place.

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

function leavePlace(path: string): void {
  scrolling?.stop();
  placeAt(path).top = window.scrollY;
}

function forgetPlace(path: string): void {
  places.delete(path);
}

/** A screen grows as its answers arrive, so the place is held until the player takes over. */
function returnToPlace(path: string): void {
  const { top } = placeAt(path);
  window.scrollTo({ top });
  if (top === 0) return;
  scrolling = effectScope(true);
  scrolling.run(() => {
    useResizeObserver(document.body, () => window.scrollTo({ top }));
    useEventListener(['wheel', 'keydown', 'pointerdown'], () => scrolling?.stop(), { passive: true });
  });
}
