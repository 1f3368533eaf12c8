import type { HookTypes } from '../../../engine/games/hook/types.ts';
import { t } from '../../app/i18n.ts';
import type { Staging } from '../../table/game-ui.ts';
import { wordCardEvent, wordPiles, wordPlay, wordRow } from '../cards/format.ts';
import { hookBeat } from './effects.ts';
import HookTable from './HookTable.vue';

export const staging: Staging<HookTypes> = {
  Table: HookTable,
  beatOf: hookBeat,
  tallies: { catches: ({ type }) => type === 'caught', outs: ({ type }) => type === 'out' },
  words: {
    event: (event, nameOf) =>
      event.type === 'out' ? t('log.out', { name: nameOf(event.seat) }) : wordCardEvent(event, nameOf),
    turn: ([play, ...rest], nameOf) =>
      play.type === 'played' ? wordPlay(play.card, rest.length > 0 ? play.takes : 0, nameOf(play.seat)) : '',
    position: wordRow,
    holdings: wordPiles,
  },
};
