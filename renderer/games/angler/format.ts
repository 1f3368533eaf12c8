import type { AnglerTypes } from '../../../engine/games/angler/types.ts';
import { list, t } from '../../app/i18n.ts';
import type { TableFormat } from '../../table/game-ui.ts';
import { formatCardEvent, formatPlay, formatRow } from '../cards/format.ts';

/** Only the question names a hand. The rest stays on screen for whoever takes it next. */
export const ANGLER_FORMAT: TableFormat<AnglerTypes> = {
  event(event, nameOf) {
    if (event.type === 'played') return formatPlay(event.card, event.takes, nameOf(event.seat));
    return event.type === 'dealt' ? formatCardEvent(event, nameOf) : '';
  },
  position: (view) => `${formatRow(view)} ${t('angler.status.stock', { cards: t('count.cards', view.stock) })}`,
  holdings: ({ scores }, nameOf) =>
    scores
      .map((cards, seat) => t('angler.status.creel', { name: nameOf(seat), cards: t('count.cards', cards) }))
      .join(' '),
  question: ({ seat }, name, view) =>
    t('angler.status.question', { name, row: formatRow(view), hand: list(view.hands[seat] ?? []) }),
};
