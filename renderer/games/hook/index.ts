import type { HookTypes } from '../../../engine/games/hook/types.ts';
import { number, t } from '../../app/i18n.ts';
import { defineRoom } from '../../table/game-ui.ts';
import HookArt from './HookArt.vue';
import HookHouseRules from './HookHouseRules.vue';

export const hook = defineRoom<HookTypes>({
  id: 'hook',
  Art: HookArt,
  HouseRules: HookHouseRules,
  wordHouseRules: ({ courseShuffle = false }) => [courseShuffle && t('house.courseShuffle')],
  wordScore: (cards) => t('count.cards', cards),
  wordTick: number,
  loadRules: () => import('./HookRules.vue'),
  loadStaging: () => import('./table.ts'),
});
