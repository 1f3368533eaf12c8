import type { Noun } from '../../../electron/locales/noun.ts';
import type { KeyPart, MessageKey } from '../../../engine/core/messages.ts';
import type { GameEvent, MoneyEvent, PaymentCode } from '../../../engine/core/events.ts';
import type { BoardTypes } from '../../../engine/games/board/game.ts';
import type { BoardEvent, BoardGameId, Offer } from '../../../engine/games/board/types.ts';
import { asSentence, labels, sentences, t, tChecked } from '../../app/i18n.ts';
import type { NameOf, TableFormat } from '../../table/game-ui.ts';
import { formatChanges, formatHoldings, formatPosition } from './format-position.ts';
import { placeName } from './game-ui.ts';

/** A payment is unpaid when the payer owes another player but has no money at all. */
const isUnpaid = (event: MoneyEvent): event is MoneyEvent & { other: number } =>
  event.amount === 0 && event.balance === 0 && event.other !== null;

/** A move holds the parameters that all the messages under `turn` share. */
export interface Move {
  name: Noun;
  faces: number[];
  square: Noun;
  /** `collected` is the money that the player got for passing GO or landing on the Bank. */
  collected: number;
}

export const paymentFor = (events: GameEvent[], ...reasons: PaymentCode[]): MoneyEvent | undefined =>
  (events as BoardEvent[]).find(
    (event): event is MoneyEvent => event.type === 'money' && reasons.includes(event.reason),
  );

/**
 * Sums up a turn so far in one line: "Mei throws 3 to Mill Meadow, pays Heron $500." `formatOwn` words the outcomes
 * that only one game has.
 */
export function formatTurn(
  game: BoardGameId,
  turn: GameEvent[],
  nameOf: NameOf,
  formatOwn?: (move: Move) => string | undefined,
): string {
  const events = turn as BoardEvent[];
  const has = (wanted: BoardEvent['type']): boolean => events.some(({ type }) => type === wanted);
  const name = nameOf(events[0].seat);
  const faces = events.flatMap((event) => (event.type === 'rolled' && event.moves ? event.faces : []));
  const square = events.find((event) => event.type === 'moved')?.path.at(-1);
  if (square === undefined) {
    // The remainder of an interrupted turn gets no summary, so the log lists its events one by one.
    if (!has('turn')) return '';
    return faces.length > 0
      ? t('turn.rolled', { name, faces })
      : t(has('served') ? 'turn.served' : 'log.turn', { name });
  }
  const collected = paymentFor(events, 'go', 'bank')?.amount ?? 0;
  const move = { name, faces, square: placeName(game, square), collected };
  const toll = paymentFor(events, 'tollPaid', 'finePaid');
  if (toll) {
    const payee = nameOf(toll.other ?? toll.seat);
    return t(isUnpaid(toll) ? 'turn.unpaid' : 'turn.paid', { ...move, payee, amount: Math.abs(toll.amount) });
  }
  return formatOwn?.(move) ?? t(has('bought') ? 'turn.bought' : 'turn.moved', move);
}

interface RingTypes extends BoardTypes {
  event: BoardEvent;
}

function formatMoney(event: MoneyEvent, nameOf: NameOf): string {
  const { seat, reason, amount, fee, tax, other } = event;
  if (isUnpaid(event)) return t('log.unpaid', { name: nameOf(seat), payee: nameOf(event.other) });
  // A payment of nothing gets no line, because the line before has said why the owner receives nothing.
  if (amount === 0 && other !== null) return '';
  const payee = nameOf(other ?? seat);
  return t(`log.money.${reason}`, { name: nameOf(seat), payee, amount: Math.abs(amount), fee, tax });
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
      return t(event.moves ? 'log.rolled' : 'log.houseRolled', { name, faces: event.faces });
    case 'moved':
      return t('log.moved', { name, square: placeName(game, event.path.at(-1) ?? 0) });
    case 'bought':
      return t('log.bought', { name, square: placeName(game, event.square) });
    case 'jailed':
      return t('log.jailed', { name, rounds: event.rounds });
    case 'served':
      return t(event.left === 0 ? 'log.released' : 'log.served', { name });
    case 'money':
      return formatMoney(event, nameOf);
  }
}

/** Says where a choice was made or where its throw led, and what the player paid or got there. */
export function formatResult(
  game: BoardGameId,
  after: GameEvent[],
  { seat, square }: Pick<Offer, 'seat' | 'square'>,
): string {
  const events = after as BoardEvent[];
  const reached = events.find((event) => event.type === 'moved')?.path.at(-1);
  const sums = events.flatMap((event) => (event.type === 'money' && event.seat === seat ? event.amount : []));
  const net = sums.reduce((total, amount) => total + amount, 0);
  return labels(
    reached === undefined ? `${placeName(game, square)}` : t('did.goesTo', { square: placeName(game, reached) }),
    net !== 0 && t(net > 0 ? 'did.gains' : 'did.pays', { amount: Math.abs(net) }),
  );
}

export type OfferText = Record<'title' | 'detail' | 'yes' | 'no', string> & { note?: string };

/** Words an offer. The messages need a level and a fee, so both default to 0. */
export function formatOffer(game: BoardGameId, offer: Offer<KeyPart<'ask.', '.detail'>>, name: Noun): OfferText {
  const { question, square, total } = offer;
  const params = { level: 0, feeRate: 0, price: total, ...offer, name, square: placeName(game, square) };
  const part = (key: 'title' | 'detail' | 'yes' | 'no'): string => t(`ask.${question}.${key}`, params);
  return { title: part('title'), detail: part('detail'), yes: part('yes'), no: part('no') };
}

/** Joins an offer's texts into sentences for a screen reader. */
export function speakOffer({ title, detail, note, yes, no }: OfferText): string {
  return sentences(asSentence(title), detail, note, t('status.answers', { yes, no }));
}

export function boardFormat(game: BoardGameId): Required<Omit<TableFormat<RingTypes>, 'question' | 'result'>> {
  return {
    event: (event, nameOf) => formatEvent(game, event, nameOf),
    turn: (events, nameOf) => formatTurn(game, events, nameOf),
    position: formatPosition,
    holdings: formatHoldings,
    changes: formatChanges,
    leaving: () => t('table.leaving'),
    order: (question, order) => tChecked(`order.${question}.${order.kind}` as MessageKey, order),
  };
}
