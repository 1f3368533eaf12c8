import type { LandTypes } from '../../../engine/games/land/types.ts';
import { boardWords } from '../board/words.ts';
import type { Staging } from '../room.ts';
import { landBeat } from './beats.ts';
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
