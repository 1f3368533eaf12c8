import type { AnglerTypes } from '../../../engine/games/angler/types.ts';
import { number, t } from '../../app/i18n.ts';
import { defineRoom } from '../../table/game-ui.ts';
import AnglerArt from './AnglerArt.vue';

export const angler = defineRoom<AnglerTypes>({
  id: 'angler',
  Art: AnglerArt,
  wordScore: (cards) => t('count.cards', cards),
  wordTick: number,
  wordStep: ({ card }) => t('angler.play', { card }),
  loadRules: () => import('./AnglerRules.vue'),
  loadStaging: () => import('./table.ts'),
});
