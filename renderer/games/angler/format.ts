import type { AnglerTypes } from '../../../engine/games/angler/types.ts';
import { list, t } from '../../app/i18n.ts';
import type { Words } from '../../table/game-ui.ts';
import { wordCardEvent, wordPlay, wordRow } from '../cards/format.ts';

/** Only the question names a hand. The rest stays on screen for whoever takes it next. */
export const ANGLER_WORDS: Words<AnglerTypes> = {
  event(event, nameOf) {
    if (event.type === 'played') return wordPlay(event.card, event.takes, nameOf(event.seat));
    return event.type === 'dealt' ? wordCardEvent(event, nameOf) : '';
  },
  position: (view) => `${wordRow(view)} ${t('angler.status.stock', { cards: t('count.cards', view.stock) })}`,
  holdings: ({ scores }, nameOf) =>
    scores
      .map((cards, seat) => t('angler.status.creel', { name: nameOf(seat), cards: t('count.cards', cards) }))
      .join(' '),
  question: ({ seat }, name, view) =>
    t('angler.status.question', { name, row: wordRow(view), hand: list(view.hands[seat] ?? []) }),
};
