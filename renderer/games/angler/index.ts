import type { AnglerTypes } from '../../../engine/games/angler/types.ts';
import { number, t } from '../../app/i18n.ts';
import { defineGameUi } from '../../table/game-ui.ts';
import AnglerArt from './AnglerArt.vue';

export const angler = defineGameUi<AnglerTypes>({
  id: 'angler',
  Art: AnglerArt,
  formatScore: (cards) => t('count.cards', { count: cards }),
  formatTick: number,
  formatStep: ({ card }, write) => t('angler.play', { card: write('card', card) }),
  loadLessonScene: () => import('./AnglerLesson.vue'),
  loadRules: () => import('./AnglerRules.vue'),
  loadTableUi: () => import('./table.ts'),
});
