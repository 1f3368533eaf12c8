import type { HookTypes, HookView } from '../../../engine/games/hook/types.ts';
import { sentences, t } from '../../app/i18n.ts';
import type { TableUi } from '../../table/game-ui.ts';
import { formatCardEvent, formatPiles, formatPlay, formatRow } from '../cards/format.ts';
import { hookEffects } from './effects.ts';
import HookTable from './HookTable.vue';

function formatRound({ round, lastRound }: HookView): string {
  return lastRound ? t('status.sentence', { text: t('table.roundOf', { round, rounds: lastRound }) }) : '';
}

export const tableUi: TableUi<HookTypes> = {
  Table: HookTable,
  effectsOf: hookEffects,
  tallies: { catches: ({ type }) => type === 'caught', outs: ({ type }) => type === 'out' },
  lastRound: ({ lastRound }) => lastRound,
  format: {
    event: (event, nameOf) =>
      event.type === 'out' ? t('log.out', { name: nameOf(event.seat) }) : formatCardEvent(event, nameOf),
    turn: ([play, ...rest], nameOf) =>
      play.type === 'played' ? formatPlay(play.card, rest.length > 0 ? play.takes : 0, nameOf(play.seat)) : '',
    position: (view) => sentences(formatRow(view), formatRound(view)),
    holdings: formatPiles,
  },
};
