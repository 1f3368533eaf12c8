import type { CasinoTypes } from '../../../engine/games/casino/types.ts';
import { t } from '../../app/i18n.ts';
import { defineGameUi } from '../../table/game-ui.ts';
import { BOARD_UI, placeAsked, formatAnswer } from '../board/game-ui.ts';
import CasinoArt from './CasinoArt.vue';
import CasinoHouseRules from './CasinoHouseRules.vue';

export const casino = defineGameUi<CasinoTypes>({
  id: 'casino',
  Art: CasinoArt,
  HouseRules: CasinoHouseRules,
  ...BOARD_UI,
  formatHouseRules: ({ evenMoney = false, goal = 0 }) => [
    evenMoney && t('house.evenMoney'),
    goal > 0 && t('house.goalOf', { goal }),
  ],
  formatStep(step) {
    if (step.kind === 'bet') return t('coach.step.bet.yes', { amount: step.amount });
    return step.kind === 'answer' ? formatAnswer(step) : '';
  },
  formatGuided: (step) => step.kind === 'bet' && t('voyage.guide.bet', step),
  showsWealth: true,
  formatPlace: (choice) => placeAsked('casino', choice),
  loadLessonScene: () => import('./CasinoLesson.vue'),
  loadRules: () => import('./CasinoRules.vue'),
  loadTableUi: () => import('./table.ts'),
});
