import type { KeyPart, MessageKey } from '../../../electron/locales/languages.ts';
import type { MoneyEvent } from '../../../engine/core/events.ts';
import type { BoardTypes } from '../../../engine/games/board/game.ts';
import type { BoardEvent, BoardGameId, Offer } from '../../../engine/games/board/types.ts';
import { hasMessage, list, money, number, t } from '../../app/i18n.ts';
import type { NameOf, TableFormat } from '../../table/game-ui.ts';
import { formatChanges, formatHoldings, formatPosition } from './format-position.ts';
import { formatPlace } from './game-ui.ts';

/** A payment to another player of nothing, by one who has nothing. */
const isUnpaid = (event: MoneyEvent): event is MoneyEvent & { other: number } =>
  event.amount === 0 && event.balance === 0 && event.other !== null;

// A turn on the ring, in one line: "Mei throws 3 to Mill Meadow, pays Heron $500."

/** Nothing for what comes every turn, or is told by the event beside it. */
function formatClause(
  game: BoardGameId,
  event: BoardEvent,
  next: BoardEvent | undefined,
  nameOf: NameOf,
): string | undefined {
  switch (event.type) {
    case 'rolled': {
      const faces = list(event.faces.map(number));
      if (next?.type === 'moved') return t('clause.moved', { faces, square: formatPlace(game, next.path.at(-1) ?? 0) });
      return event.moves ? t('clause.rolled', { faces }) : undefined;
    }
    case 'bought':
      return t('clause.bought');
    case 'served':
      return t('clause.served');
    case 'money': {
      if (isUnpaid(event)) return t('clause.unpaid', { other: nameOf(event.other) });
      const message = `clause.money.${event.reason}`;
      const params = { amount: money(Math.abs(event.amount)), other: nameOf(event.other ?? event.seat) };
      return hasMessage(message) ? t(message, params) : undefined;
    }
    default:
      return undefined;
  }
}

/** `formatOwn` is for the events that only one game has. */
export function formatTurn<Own extends { type: string; seat: number }>(
  game: BoardGameId,
  events: (BoardEvent | Own)[],
  nameOf: NameOf,
  formatOwn?: (event: BoardEvent | Own) => string | undefined,
): string {
  // The rest of an interrupted turn names no square for its clauses to refer to.
  if (!events.some(({ type }) => type === 'turn' || type === 'moved')) return '';
  const clauses = events.flatMap(
    (event, at) =>
      formatOwn?.(event) ?? formatClause(game, event as BoardEvent, events[at + 1] as BoardEvent, nameOf) ?? [],
  );
  const name = nameOf(events[0].seat);
  return clauses.length > 0
    ? t('clause.line', { name, clauses: clauses.join(t('clause.comma')) })
    : t('log.turn', { name });
}

interface RingTypes extends BoardTypes {
  event: BoardEvent;
}

function formatMoney(event: MoneyEvent, nameOf: NameOf): string {
  const { seat, reason, amount, fee, tax, other } = event;
  if (isUnpaid(event)) return t('log.unpaid', { name: nameOf(seat), other: nameOf(event.other) });
  // The line before has said why the owner receives nothing.
  if (amount === 0 && other !== null) return '';
  const sum = money(Math.abs(amount));
  const extra = fee > 0 ? 'log.withFee' : tax > 0 ? 'log.afterTax' : undefined;
  return t(`log.money.${reason}`, {
    name: nameOf(seat),
    other: other === null ? '' : nameOf(other),
    amount: extra ? t(extra, { amount: sum, fee: money(fee), tax: money(tax) }) : sum,
  });
}

function formatEvent(game: BoardGameId, event: BoardEvent, nameOf: NameOf): string {
  const name = nameOf(event.seat);
  switch (event.type) {
    case 'turn':
      return t('log.turn', { name });
    case 'out':
      return t(event.gaveUp ? 'log.gaveUpGame' : 'log.leftGame', { name });
    case 'declined':
      return t(`log.declined.${event.question}`, { name });
    case 'cannotPay':
      return t('log.cannotPay', { name });
    case 'rolled':
      return t(event.moves ? 'log.rolled' : 'log.houseRolled', { name, faces: list(event.faces.map(number)) });
    case 'moved':
      return t('log.moved', { name, square: formatPlace(game, event.path.at(-1) ?? 0) });
    case 'bought':
      return t('log.bought', { name, square: formatPlace(game, event.square) });
    case 'jailed':
      return t('log.jailed', { name, rounds: t('count.rounds', event.rounds) });
    case 'served':
      return t(event.left === 0 ? 'log.released' : 'log.served', { name });
    case 'money':
      return formatMoney(event, nameOf);
  }
}

export type OfferText = Record<'title' | 'detail' | 'yes' | 'no', string> & { note?: string };

/** `own` has any parameters that the game's messages need beyond these. */
export function formatOffer(
  game: BoardGameId,
  offer: Offer<KeyPart<'ask.', '.detail'>>,
  name: string,
  own = {},
): OfferText {
  const { question, square, total, charge } = offer;
  const params = { name, square: formatPlace(game, square), price: money(total), charge: money(charge), ...own };
  const part = (key: 'title' | 'detail' | 'yes' | 'no'): string => t(`ask.${question}.${key}`, params);
  return { title: part('title'), detail: part('detail'), yes: part('yes'), no: part('no') };
}

/** For a screen reader. */
export function speakOffer({ title, detail, note, yes, no }: OfferText): string {
  return [title, detail, note, t('status.answers', { yes, no })].filter(Boolean).join(' ');
}

export function boardFormat(game: BoardGameId): Required<Omit<TableFormat<RingTypes>, 'question'>> {
  return {
    event: (event, nameOf) => formatEvent(game, event, nameOf),
    turn: (events, nameOf) => formatTurn(game, events, nameOf),
    position: formatPosition,
    holdings: formatHoldings,
    changes: formatChanges,
    leaving: () => t('table.leaving'),
    order: (question, order) => t(`order.${question}.${order.kind}` as MessageKey, { ...order }),
  };
}
