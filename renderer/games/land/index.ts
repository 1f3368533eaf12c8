import type { LandTypes } from '../../../engine/games/land/types.ts';
import { t } from '../../app/i18n.ts';
import { defineRoom } from '../../table/game-ui.ts';
import { BOARD_ROOM, placeAsked, wordAnswer } from '../board/room.ts';
import LandArt from './LandArt.vue';

export const land = defineRoom<LandTypes>({
  id: 'land',
  Art: LandArt,
  ...BOARD_ROOM,
  wordHouseRules: ({ rounds = 0, landCounts = false }) => [
    rounds > 0 && t('count.rounds', rounds),
    landCounts && t('house.landCounts'),
  ],
  ruleFigures: ({ rounds = 0 }) => ({ rounds: t('count.rounds', rounds) }),
  hasLastRound: ({ rounds = 0 }) => rounds > 0,
  wordStep: (step) => (step.kind === 'answer' ? wordAnswer(step) : ''),
  wordPlace: (choice) => placeAsked('land', choice),
  loadRules: () => import('./LandRules.vue'),
  loadStaging: () => import('./table.ts'),
});
