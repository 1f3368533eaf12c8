// What happens between one screen and the next.
import { nextTick, ref } from 'vue';
import { START_LOCATION, type RouteLocationNormalized, type Router } from 'vue-router';
import { useNotices } from './notices.ts';
import { forgetPlace, leavePlace, returnToPlace } from './places.ts';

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
