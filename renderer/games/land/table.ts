import type { LandTypes } from '../../../engine/games/land/types.ts';
import type { TableUi } from '../../table/game-ui.ts';
import { landEffects } from './effects.ts';
import { LAND_FORMAT } from './format.ts';
import LandQuestion from './LandQuestion.vue';
import LandTable from './LandTable.vue';

export const tableUi: TableUi<LandTypes> = {
  Table: LandTable,
  Question: LandQuestion,
  effectsOf: landEffects,
  tallies: {
    purchases: (event) => event.type === 'money' && event.reason === 'buy',
    upgrades: (event) => event.type === 'money' && event.reason === 'upgrade',
  },
  lastRound: (view) => view.lastRound,
  format: LAND_FORMAT,
};
