import type { LandOffer, LandTypes, LandView } from '../../../engine/games/land/types.ts';
import { money, t } from '../../app/i18n.ts';
import type { TableFormat } from '../../table/game-ui.ts';
import { formatPosition } from '../board/format-position.ts';
import { boardFormat, formatOffer, formatTurn, speakOffer, type OfferText } from '../board/format.ts';
import { formatPlace } from '../board/game-ui.ts';

const BOARD_FORMAT = boardFormat('land');

/** The round in play is one of them. Empty where the game has no last round. */
export function formatRoundsLeft({ round, lastRound }: LandView): string {
  if (!lastRound) return '';
  return round === lastRound ? t('table.lastRound') : t('table.roundsLeft', lastRound - round + 1);
}

export function formatLandOffer(offer: LandOffer, name: string): OfferText {
  const { level, feeRate, worthAdded } = offer;
  const total = money(offer.total);
  const price = t('ask.priceWithFee', { total, price: money(offer.price), feeRate });
  const note = worthAdded
    ? t('ask.worthAdded', { added: money(worthAdded), fall: money(offer.total - worthAdded) })
    : undefined;
  return { ...formatOffer('land', offer, name, { level, price }), note };
}

export const LAND_FORMAT: TableFormat<LandTypes> = {
  ...BOARD_FORMAT,
  event(event, nameOf) {
    if (event.type !== 'raised') return BOARD_FORMAT.event(event, nameOf);
    return t('log.raised', { name: nameOf(event.seat), square: formatPlace('land', event.square), level: event.level });
  },
  turn: (events, nameOf) =>
    formatTurn('land', events, nameOf, (event) => (event.type === 'raised' ? t('clause.raised', event) : undefined)),
  position(view, nameOf) {
    const worthOf = (seat: number): string =>
      view.worth ? t('status.worth', { name: nameOf(seat), worth: money(view.worth[seat]) }) : '';
    return `${formatPosition(view, nameOf, worthOf)} ${formatRoundsLeft(view)}`.trim();
  },
  question: (offer, nameOf) => speakOffer(formatLandOffer(offer, nameOf(offer.seat))),
};
