import type { QuaysideTypes } from '../../../engine/games/quayside/types.ts';
import type { TableUi } from '../../table/game-ui.ts';
import { quaysideEffects } from './effects.ts';
import { QUAYSIDE_FORMAT } from './format.ts';
import QuaysideQuestion from './QuaysideQuestion.vue';
import QuaysideTable from './QuaysideTable.vue';

export const tableUi: TableUi<QuaysideTypes> = {
  Table: QuaysideTable,
  Question: QuaysideQuestion,
  effectsOf: quaysideEffects,
  tallies: { newPlots: (event) => event.type === 'landed' && event.gain > 0 },
  answersByDigit: true,
  lastRound: ({ lastRound }) => lastRound,
  format: QUAYSIDE_FORMAT,
};
