import type { CasinoTypes } from '../../../engine/games/casino/types.ts';
import type { Staging } from '../../table/game-ui.ts';
import CasinoQuestion from './CasinoQuestion.vue';
import CasinoTable from './CasinoTable.vue';
import { casinoBeat } from './effects.ts';
import { CASINO_WORDS } from './format.ts';

export const staging: Staging<CasinoTypes> = {
  Table: CasinoTable,
  Question: CasinoQuestion,
  beatOf: casinoBeat,
  tallies: { purchases: ({ type }) => type === 'built', bets: ({ type }) => type === 'bet' },
  words: CASINO_WORDS,
};
