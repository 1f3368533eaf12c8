import type { HookTypes } from '../../../engine/games/hook/types.ts';
import { number, t } from '../../app/i18n.ts';
import { defineGameUi } from '../../table/game-ui.ts';
import HookArt from './HookArt.vue';
import HookHouseRules from './HookHouseRules.vue';

export const hook = defineGameUi<HookTypes>({
  id: 'hook',
  Art: HookArt,
  HouseRules: HookHouseRules,
  formatHouseRules: ({ courseShuffle = false, rounds = 0 }) => [
    rounds > 0 && t('count.rounds', { count: rounds }),
    courseShuffle && t('house.courseShuffle'),
  ],
  hasLastRound: ({ rounds = 0 }) => rounds > 0,
  formatScore: (cards) => t('count.cards', { count: cards }),
  formatTick: number,
  loadRules: () => import('./HookRules.vue'),
  loadTableUi: () => import('./table.ts'),
});
