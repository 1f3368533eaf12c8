import type { GameId } from '../../../engine/core/codes.ts';
import type { MoneyEvent } from '../../../engine/core/events.ts';
import type { BoardTypes } from '../../../engine/games/board/game.ts';
import type { BoardEvent, Offer } from '../../../engine/games/board/types.ts';
import { list, money, number, t } from '../../app/i18n.ts';
import type { NameOf, TableFormat } from '../../table/game-ui.ts';
import { formatChanges, formatHoldings, formatPosition } from './format-position.ts';
import { formatTurn } from './format-turn.ts';
import { formatPlace } from './game-ui.ts';

interface RingTypes extends BoardTypes {
  event: BoardEvent;
  choice: Offer;
}

function formatMoney({ seat, reason, amount, fee, tax, other }: MoneyEvent, nameOf: NameOf): string {
  const sum = money(Math.abs(amount));
  const extra = fee > 0 ? 'log.withFee' : tax > 0 ? 'log.afterTax' : undefined;
  return t(`log.money.${reason}`, {
    name: nameOf(seat),
    other: other === null ? '' : nameOf(other),
    amount: extra ? t(extra, { amount: sum, fee: money(fee), tax: money(tax) }) : sum,
  });
}

function formatEvent(game: GameId, event: BoardEvent, nameOf: NameOf): string {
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
    case 'built':
      return t(event.level === 0 ? 'log.bought' : 'log.raised', {
        name,
        square: formatPlace(game, event.square),
        level: event.level,
      });
    case 'jailed':
      return t('log.jailed', { name, rounds: t('count.rounds', event.rounds) });
    case 'served':
      return t(event.left === 0 ? 'log.released' : 'log.served', { name });
    case 'money':
      return formatMoney(event, nameOf);
  }
}

export function formatOffer(
  game: GameId,
  offer: Offer,
  name: string,
): Record<'title' | 'detail' | 'worth' | 'yes' | 'no', string> {
  const { question, square, level, feeRate } = offer;
  const total = money(offer.total);
  const price = feeRate > 0 ? t('ask.priceWithFee', { total, price: money(offer.price), feeRate }) : total;
  const params = { name, square: formatPlace(game, square), level, price, charge: money(offer.charge) };
  const word = (part: string): string => t(`ask.${question}.${part}`, params);
  const worth = offer.worthAdded ? t('ask.worthAdded', { added: money(offer.worthAdded), total }) : '';
  return { title: word('title'), detail: word('detail'), worth, yes: word('yes'), no: word('no') };
}

export function boardFormat(game: GameId): Required<TableFormat<RingTypes>> {
  return {
    event: (event, nameOf) => formatEvent(game, event, nameOf),
    turn: (events, nameOf) => formatTurn(game, events, nameOf),
    position: formatPosition,
    holdings: formatHoldings,
    changes: formatChanges,
    question(offer, name) {
      const { title, detail, worth, yes, no } = formatOffer(game, offer, name);
      return [title, detail, worth, t('status.answers', { yes, no })].filter(Boolean).join(' ');
    },
    leaving: () => t('table.leaving'),
    order: (question, order) => t(`order.${question}.${order.kind}`, { ...order }),
  };
}
