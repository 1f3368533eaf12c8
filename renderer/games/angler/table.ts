import type { AnglerTypes, AnglerView } from '../../../engine/games/angler/types.ts';
import { sentences, t } from '../../app/i18n.ts';
import type { TableFormat, TableUi } from '../../table/game-ui.ts';
import { formatCardEvent, formatPlay, formatRow } from '../cards/format.ts';
import AnglerQuestion from './AnglerQuestion.vue';
import AnglerTable from './AnglerTable.vue';
import { anglerEffects } from './effects.ts';

/** Only the question's text lists a hand's cards, because the other texts stay on screen for the next player. */
const ANGLER_FORMAT: TableFormat<AnglerTypes> = {
  event(event, nameOf) {
    if (event.type === 'played') return formatPlay(event.card, event.takes, nameOf(event.seat));
    return event.type === 'dealt' ? formatCardEvent(event, nameOf) : '';
  },
  result: (events) => t('did.catches', { count: events.find((event) => event.type === 'played')?.takes ?? 0 }),
  position: (view) => sentences(formatRow(view), t('angler.status.stock', { cards: view.stock })),
  holdings: ({ scores }, nameOf) =>
    sentences(...scores.map((cards, seat) => t('angler.status.creel', { name: nameOf(seat), cards }))),
  question: ({ seat }, nameOf, view) =>
    sentences(
      t('angler.status.question', { name: nameOf(seat) }),
      formatRow(view),
      t('angler.status.hand', { hand: view.hands[seat] ?? [] }),
    ),
};

/** The game lasts until every card is played. Rounding up allows for a card that is being played right now. */
function lastRound({ turn, stock, handSizes }: AnglerView): number {
  const plays = handSizes.reduce((sum, size) => sum + size, turn - 1 + stock);
  return Math.ceil(plays / handSizes.length);
}

export const tableUi: TableUi<AnglerTypes> = {
  Table: AnglerTable,
  Question: AnglerQuestion,
  effectsOf: anglerEffects,
  tallies: { catches: ({ type }) => type === 'caught' },
  answersByDigit: true,
  lastRound,
  format: ANGLER_FORMAT,
};
