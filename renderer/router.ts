import { createRouter, createWebHashHistory, type RouteLocationNormalized } from 'vue-router';
import { followNavigation } from './app/navigation.ts';
import { GAME_IDS } from './games/index.ts';
import { useHome } from './home/home.ts';
import HomeScreen from './home/HomeScreen.vue';

const id = (route: RouteLocationNormalized): { id: number } => ({ id: Number(route.params.id) });
const profileAndGame = ({ params }: RouteLocationNormalized): object => ({
  profileId: Number(params.id),
  game: params.game,
});

// The URL's hash names the current screen, so that reloading the page returns to the same screen.
export const router = createRouter({
  history: createWebHashHistory(),
  routes: [
    // Home opens even if its data fails to load.
    {
      path: '/',
      component: HomeScreen,
      beforeEnter: () =>
        useHome()
          .load()
          .catch(() => undefined),
    },
    { path: `/new/:game(${GAME_IDS.join('|')})`, component: () => import('./setup/SetupScreen.vue'), props: true },
    { path: '/table/:id', component: () => import('./play/TableScreen.vue'), props: id, meta: { exit: () => '/' } },
    {
      path: `/drills/:game(${GAME_IDS.join('|')})?`,
      component: () => import('./training/DrillScreen.vue'),
      props: true,
    },
    {
      path: '/history/:id?',
      component: () => import('./history/HistoryScreen.vue'),
      props: ({ params }) => ({ profileId: Number(params.id) || undefined }),
      meta: { listsGames: true },
    },
    { path: '/voyage', component: () => import('./voyage/VoyageScreen.vue') },
    { path: '/lesson/:harbour', component: () => import('./voyage/LessonScreen.vue'), props: true },
    { path: '/settings', component: () => import('./settings/SettingsScreen.vue') },
    { path: '/profiles', component: () => import('./profiles/ProfilesScreen.vue') },
    {
      path: '/profiles/:id',
      component: () => import('./profiles/ProfileScreen.vue'),
      props: id,
      meta: { listsGames: true },
    },
    {
      path: `/profiles/:id/:game(${GAME_IDS.join('|')})`,
      component: () => import('./profiles/ProfileGameScreen.vue'),
      props: profileAndGame,
    },
    {
      path: '/games/:id',
      component: () => import('./analysis/AnalysisScreen.vue'),
      props: id,
      meta: { showsOneGame: true },
    },
    { path: '/:unknown(.*)', redirect: '/' },
  ],
});
followNavigation(router);
