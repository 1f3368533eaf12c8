import type { QuaysideTypes } from '../../../engine/games/quayside/types.ts';
import { number, t } from '../../app/i18n.ts';
import { defineGameUi } from '../../table/game-ui.ts';
import QuaysideArt from './QuaysideArt.vue';

export const quayside = defineGameUi<QuaysideTypes>({
  id: 'quayside',
  Art: QuaysideArt,
  hasDice: true,
  hasLastRound: () => true,
  formatScore: (score) => t('count.points', { count: score }),
  formatTick: number,
  formatStep: ({ face }, write) => t('quayside.take', { face: write('face', face) }),
  loadLessonScene: () => import('./QuaysideLesson.vue'),
  loadRules: () => import('./QuaysideRules.vue'),
  loadTableUi: () => import('./table.ts'),
});
