import type { Noun } from '../../../electron/locales/noun.ts';
import type { Rank } from '../../../engine/games/cards/deck.ts';
import type { CardEvent, RowView } from '../../../engine/games/cards/row.ts';
import { sentences, t } from '../../app/i18n.ts';
import type { NameOf } from '../../table/game-ui.ts';

export function formatCardEvent(event: CardEvent, nameOf: NameOf): string {
  switch (event.type) {
    case 'dealt':
      return t('log.dealt', { cards: event.each });
    case 'played':
      return t('log.played', { name: nameOf(event.seat), card: event.card });
    case 'caught':
      return t('log.caught', { name: nameOf(event.seat), cards: event.cards.length });
  }
}

export function formatPlay(card: Rank, count: number, name: Noun): string {
  return t(count > 0 ? 'log.playedAndCaught' : 'log.played', { name, card, count });
}

export function formatRow({ row }: RowView): string {
  return row.length > 0 ? t('status.row', { cards: row }) : t('status.emptyRow');
}

export function formatPiles({ scores }: RowView, nameOf: NameOf): string {
  const piles = scores.flatMap((cards, seat) => (cards > 0 ? t('status.hand', { name: nameOf(seat), cards }) : []));
  return sentences(...piles);
}
