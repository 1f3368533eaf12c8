import type { AnglerTypes } from '../../../engine/angler/types.ts';
import { list, t } from '../../i18n.ts';
import { wordCardEvent, wordRow } from '../cards/words.ts';
import type { Words } from '../room.ts';

/** Only the question names a hand. The rest stays on screen for whoever takes it next. */
export const ANGLER_WORDS: Words<AnglerTypes> = {
  event(event, nameOf) {
    if (event.type === 'drew') return '';
    if (event.type !== 'played') return wordCardEvent(event, nameOf);
    const params = { name: nameOf(event.seat), card: event.card, count: event.takes };
    return t(event.takes > 0 ? 'angler.log.caught' : 'angler.log.played', params);
  },
  position: (view) => `${wordRow(view)} ${t('angler.status.stock', { cards: t('count.cards', view.stock) })}`,
  holdings: ({ scores }, nameOf) =>
    scores
      .map((cards, seat) => t('angler.status.creel', { name: nameOf(seat), cards: t('count.cards', cards) }))
      .join(' '),
  question: ({ seat }, name, view) =>
    t('angler.status.question', { name, row: wordRow(view), hand: list(view.hands[seat] ?? []) }),
};
