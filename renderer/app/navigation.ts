import { useEventListener, useResizeObserver } from '@vueuse/core';
import { effectScope, nextTick, ref, type EffectScope, type Ref } from 'vue';
import { START_LOCATION, useRoute, type RouteLocationNormalized, type Router } from 'vue-router';
import { useNotices } from './notices.ts';

declare module 'vue-router' {
  interface RouteMeta {
    /** This returns the path that the screen's exit link leads to. The mouse's Back button goes there too. */
    exit?: (route: RouteLocationNormalized) => string;
    listsGames?: boolean;
    /** Going from a screen with this flag to a list of games counts as going back, so the list keeps its place. */
    showsOneGame?: boolean;
  }
}

/** This is the path of the list of games that was shown last. */
export const lastList = ref('/history');

export function followNavigation(router: Router): void {
  /** This is how many history entries the Back or Forward button has just moved. It is 0 after following a link. */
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

// A list's scroll position and filters are remembered, so that the player finds them unchanged on coming back.

interface Place {
  top: number;
  values: Map<string, Ref<unknown>>;
}

const places = new Map<string, Place>();
let scrolling: EffectScope | undefined;
// The browser would restore the scroll position before a screen has its content, so this file does it instead.
history.scrollRestoration = 'manual';

function placeAt(path: string): Place {
  const place = places.get(path) ?? { top: 0, values: new Map() };
  places.set(path, place);
  return place;
}

/** Returns a `ref` that has its last value again when the player comes back to the screen. */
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

/** A screen grows as its data loads, so the scroll position is reapplied until the player scrolls, types or clicks. */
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
