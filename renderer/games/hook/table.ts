import type { HookTypes } from '../../../engine/games/hook/types.ts';
import { t } from '../../app/i18n.ts';
import { goingOut, type EventEffects } from '../../table/effects.ts';
import type { TableUi } from '../../table/game-ui.ts';
import { thud } from '../../ui/sound/instruments.ts';
import { cardEffects } from '../cards/effects.ts';
import { formatCardEvent, formatPiles, formatPlay, formatRow } from '../cards/format.ts';
import HookTable from './HookTable.vue';

const BIG_CATCH = 9;
/** At a larger table, players go out too often for each to hold it up. */
const MOST_SEATS_STAGED = 4;

export function hookEffects(event: HookTypes['event'], view?: HookTypes['view']): EventEffects {
  if (event.type !== 'out') return { ...cardEffects(event, view, BIG_CATCH), tip: event.type };
  const stillIn = view ? view.scores.length - view.out.length : 0;
  return {
    ...(stillIn < MOST_SEATS_STAGED ? goingOut(event.seat) : { ms: 380, turn: 'apart', sound: thud }),
    tip: 'out',
  };
}

export const tableUi: TableUi<HookTypes> = {
  Table: HookTable,
  effectsOf: hookEffects,
  tallies: { catches: ({ type }) => type === 'caught', outs: ({ type }) => type === 'out' },
  format: {
    event: (event, nameOf) =>
      event.type === 'out' ? t('log.out', { name: nameOf(event.seat) }) : formatCardEvent(event, nameOf),
    turn: ([play, ...rest], nameOf) =>
      play.type === 'played' ? formatPlay(play.card, rest.length > 0 ? play.takes : 0, nameOf(play.seat)) : '',
    position: formatRow,
    holdings: formatPiles,
  },
};
