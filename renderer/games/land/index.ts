import type { LandTypes } from '../../../engine/games/land/types.ts';
import { t } from '../../app/i18n.ts';
import { defineGameUi } from '../../table/game-ui.ts';
import { BOARD_UI, placeAsked, formatAnswer } from '../board/game-ui.ts';
import LandArt from './LandArt.vue';

export const land = defineGameUi<LandTypes>({
  id: 'land',
  Art: LandArt,
  ...BOARD_UI,
  formatHouseRules: ({ rounds = 0, landCounts = false }) => [
    rounds > 0 && t('count.rounds', { count: rounds }),
    landCounts && t('house.landCounts'),
  ],
  hasLastRound: ({ rounds = 0 }) => rounds > 0,
  formatStep: (step) => (step.kind === 'answer' ? formatAnswer(step) : ''),
  formatGuided: (step) =>
    step.kind === 'answer' && step.question === 'two-dice' && !step.yes && t('voyage.guide.oneDie'),
  formatPlace: (choice) => placeAsked('land', choice),
  loadLessonScene: () => import('./LandLesson.vue'),
  loadRules: () => import('./LandRules.vue'),
  loadTableUi: () => import('./table.ts'),
});
