import type { CasinoTypes } from '../../../engine/games/casino/types.ts';
import type { TableUi } from '../../table/game-ui.ts';
import CasinoQuestion from './CasinoQuestion.vue';
import CasinoTable from './CasinoTable.vue';
import { casinoEffects } from './effects.ts';
import { CASINO_FORMAT } from './format.ts';

export const tableUi: TableUi<CasinoTypes> = {
  Table: CasinoTable,
  Question: CasinoQuestion,
  effectsOf: casinoEffects,
  tallies: { purchases: ({ type }) => type === 'built', bets: ({ type }) => type === 'bet' },
  format: CASINO_FORMAT,
};
