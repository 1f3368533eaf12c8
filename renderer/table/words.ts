// Events in plain words, for the log and for screen readers.
import type { MoneyEvent } from '../../engine/events.ts';
import { list, money, number, t } from '../i18n.ts';
import type { Entry } from '../stores/journal.ts';
import type { SkipSummary } from './skip-summary.ts';

type NameOf = (seat: number) => string;

function wordMoney({ seat, reason, amount, fee, tax, other }: MoneyEvent, nameOf: NameOf): string {
  const sum = money(Math.abs(amount));
  const extra = fee > 0 ? 'log.withFee' : tax > 0 ? 'log.afterTax' : undefined;
  return t(`log.money.${reason}`, {
    name: nameOf(seat),
    other: other === null ? '' : nameOf(other),
    amount: extra ? t(extra, { amount: sum, fee: money(fee), tax: money(tax) }) : sum,
  });
}

function wordSkip({ from, to, catches, outs, purchases, upgrades, bets }: SkipSummary, nameOf: NameOf): string {
  const counts = Object.entries({ catches, outs, purchases, upgrades, bets }).filter(([, count]) => count > 0);
  const length = t(to.game === 'hook' ? 'count.flips' : 'count.turns', Math.max(1, to.turn - from.turn));
  const changes = to.scores.flatMap((score, seat) => {
    const change = score - from.scores[seat];
    if (to.game === 'hook' || change === 0) return [];
    return t(`log.${change < 0 ? 'down' : 'up'}`, { name: nameOf(seat), amount: money(Math.abs(change)) });
  });
  const happened = [length, ...counts.map(([what, count]) => t(`count.${what}`, count))];
  return t(changes.length === 0 ? 'log.skipped' : 'log.skippedMoney', {
    happened: list(happened),
    changes: list(changes),
  });
}

export function wordEvent(event: Entry['event'], nameOf: NameOf): string {
  const name = 'seat' in event ? nameOf(event.seat) : '';
  switch (event.type) {
    case 'dealt':
      return t('log.dealt', { cards: t('count.cards', event.each) });
    case 'played':
      return t('log.played', { name, card: event.card });
    case 'caught':
      return t('log.caught', { name, cards: t('count.cards', event.cards.length) });
    case 'out':
    case 'turn':
      return t(`log.${event.type}`, { name });
    case 'declined':
      return t(`log.declined.${event.question}`, { name });
    case 'cannotPay':
      return t('log.cannotPay', { name });
    case 'bet':
      return t(`log.bet.${event.call}`, { name, amount: money(event.amount) });
    case 'rolled':
      return t(event.moves ? 'log.rolled' : 'log.casinoRolled', { name, faces: list(event.faces.map(number)) });
    case 'moved':
      return t('log.moved', { name, square: event.path.at(-1) });
    case 'built':
      return t(event.level === 0 ? 'log.bought' : 'log.raised', { name, square: event.square, level: event.level });
    case 'jailed':
      return t('log.jailed', { name, turns: t('count.turns', event.rounds) });
    case 'served':
      return t(event.left === 0 ? 'log.released' : 'log.served', { name });
    case 'money':
      return wordMoney(event, nameOf);
    case 'over':
      return event.winner === null ? t('result.draw') : t('result.wins', { name: nameOf(event.winner) });
    case 'skipped':
      return wordSkip(event, nameOf);
  }
}
