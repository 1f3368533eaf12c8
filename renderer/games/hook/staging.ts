import type { HookTypes } from '../../../engine/hook/types.ts';
import { t } from '../../i18n.ts';
import { wordCardEvent, wordPiles, wordRow } from '../cards/words.ts';
import type { Staging } from '../room.ts';
import { hookBeat } from './beats.ts';
import HookTable from './HookTable.vue';

export const staging: Staging<HookTypes> = {
  Table: HookTable,
  beatOf: hookBeat,
  tallies: { catches: ({ type }) => type === 'caught', outs: ({ type }) => type === 'out' },
  words: {
    event: (event, nameOf) =>
      event.type === 'out' ? t('log.out', { name: nameOf(event.seat) }) : wordCardEvent(event, nameOf),
    position: wordRow,
    holdings: wordPiles,
  },
};
