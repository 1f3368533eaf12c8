import type { LandTypes } from '../../../engine/games/land/types.ts';
import type { Staging } from '../../table/game-ui.ts';
import { boardWords } from '../board/format.ts';
import { landBeat } from './effects.ts';
import LandQuestion from './LandQuestion.vue';
import LandTable from './LandTable.vue';

export const staging: Staging<LandTypes> = {
  Table: LandTable,
  Question: LandQuestion,
  beatOf: landBeat,
  tallies: {
    purchases: (event) => event.type === 'money' && event.reason === 'buy',
    upgrades: (event) => event.type === 'money' && event.reason === 'upgrade',
  },
  lastRound: (view) => view.lastRound,
  worth: (view) => view.worth,
  words: boardWords('land'),
};
