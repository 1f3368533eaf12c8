import type { Noun } from '../../../electron/locales/noun.ts';
import type { LandOffer, LandTypes, LandView } from '../../../engine/games/land/types.ts';
import { asSentence, sentences, t } from '../../app/i18n.ts';
import type { TableFormat } from '../../table/game-ui.ts';
import { formatPosition } from '../board/format-position.ts';
import {
  boardFormat,
  formatOffer,
  formatResult,
  formatTurn,
  paymentFor,
  speakOffer,
  type OfferText,
} from '../board/format.ts';
import { placeName } from '../board/game-ui.ts';

const BOARD_FORMAT = boardFormat('land');
/** The question that opens every turn explains the marks on the squares only in this many rounds. */
const ROUNDS_EXPLAINED = 3;

/** Says how many rounds are left, counting the current one. The text is empty if the game has no last round. */
export function formatRoundsLeft({ round, lastRound }: LandView): string {
  if (!lastRound) return '';
  return round === lastRound ? t('table.lastRound') : t('table.roundsLeft', { count: lastRound - round + 1 });
}

/** Warns of the dear squares ahead of a player. The text is empty if there are none. */
export function formatDearAhead({ squares }: LandView, dear: number[], name: Noun): string {
  const tolls = squares.flatMap((square, index) => ('charge' in square && dear.includes(index) ? square.charge : []));
  return tolls.length > 0 ? t('table.dearAhead', { name, toll: Math.max(...tolls) }) : '';
}

export function formatLandOffer(offer: LandOffer, name: Noun, round: number): OfferText {
  const { total, worthAdded } = offer;
  const note = worthAdded ? t('ask.worthAdded', { added: worthAdded, fall: total - worthAdded }) : undefined;
  const text = { ...formatOffer('land', offer, name), note };
  return offer.opensTurn && round > ROUNDS_EXPLAINED ? { ...text, detail: '' } : text;
}

export const LAND_FORMAT: TableFormat<LandTypes> = {
  ...BOARD_FORMAT,
  event(event, nameOf) {
    if (event.type !== 'raised') return BOARD_FORMAT.event(event, nameOf);
    return t('log.raised', { name: nameOf(event.seat), square: placeName('land', event.square), level: event.level });
  },
  result: (events, choice) => formatResult('land', events, choice),
  turn: (events, nameOf) =>
    formatTurn('land', events, nameOf, (move) => {
      const raised = events.find((event) => event.type === 'raised');
      if (raised) return t('turn.raised', { ...move, level: raised.level });
      return paymentFor(events, 'bail') && t('turn.bail', move);
    }),
  position(view, nameOf) {
    const worthOf = (seat: number): string =>
      view.worth ? t('status.worth', { name: nameOf(seat), worth: view.worth[seat] }) : '';
    return sentences(formatPosition(view, nameOf, worthOf), formatRoundsLeft(view));
  },
  question(offer, nameOf, view) {
    const name = nameOf(offer.seat);
    const danger = offer.opensTurn && formatDearAhead(view, view.dearAhead[offer.seat], name);
    return sentences(danger && asSentence(danger), speakOffer(formatLandOffer(offer, name, view.round)));
  },
};
