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
  formatStep: ({ face }) => t('quayside.take', { face }),
  loadRules: () => import('./QuaysideRules.vue'),
  loadTableUi: () => import('./table.ts'),
});
