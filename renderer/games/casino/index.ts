import type { CasinoTypes } from '../../../engine/games/casino/types.ts';
import { money, t } from '../../app/i18n.ts';
import { defineRoom } from '../../table/game-ui.ts';
import { BOARD_ROOM, placeAsked, wordAnswer } from '../board/room.ts';
import CasinoArt from './CasinoArt.vue';
import CasinoHouseRules from './CasinoHouseRules.vue';

export const casino = defineRoom<CasinoTypes>({
  id: 'casino',
  Art: CasinoArt,
  HouseRules: CasinoHouseRules,
  ...BOARD_ROOM,
  wordHouseRules: ({ evenMoney = false, goal = 0 }) => [
    evenMoney && t('house.evenMoney'),
    goal > 0 && t('house.goalOf', { goal: money(goal) }),
  ],
  ruleFigures: ({ goal = 0 }) => ({ goal: money(goal) }),
  wordStep(step) {
    if (step.kind === 'bet') return t('coach.step.bet.yes', { amount: money(step.amount) });
    return step.kind === 'answer' ? wordAnswer(step) : '';
  },
  showsWealth: true,
  wordPlace: (choice) => placeAsked('casino', choice),
  loadRules: () => import('./CasinoRules.vue'),
  loadStaging: () => import('./table.ts'),
});
