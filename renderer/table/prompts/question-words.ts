import type { Order, TableState } from '../../../electron/contract.ts';
import type { Offer } from '../../../engine/prompt.ts';
import type { Question } from '../../../engine/step.ts';
import { money, t } from '../../i18n.ts';

export function wordOffer(offer: Offer, name: string): Record<'title' | 'detail' | 'yes' | 'no', string> {
  const { question, square, level, feeRate } = offer;
  const total = money(offer.total);
  const price = feeRate > 0 ? t('ask.priceWithFee', { total, price: money(offer.price), feeRate }) : total;
  const params = { name, square, level, price, charge: money(offer.charge) };
  const word = (part: string): string => t(`ask.${question}.${part}`, params);
  return { title: word('title'), detail: word('detail'), yes: word('yes'), no: word('no') };
}

function wordQuestion({ prompt, next }: TableState, nameOf: (seat: number) => string): string | undefined {
  if (prompt.kind === 'over' || next === 'automatic') return undefined;
  const name = nameOf(prompt.seat);
  if (next === 'choice' && prompt.kind === 'offer') {
    const { title, detail, yes, no } = wordOffer(prompt, name);
    return `${title} ${detail} ${t('status.answers', { yes, no })}`;
  }
  if (prompt.kind === 'bet')
    return `${t('ask.bet.title', { name })} ${t('status.bet', { balance: money(prompt.balance) })}`;
  return t('status.pressSpace', { action: t(prompt.kind === 'flip' ? 'table.flip' : 'table.throw', { name }) });
}

/** What a screen reader says when the table waits for the player. */
export function wordPrompt(state: TableState, nameOf: (seat: number) => string): string | undefined {
  const question = wordQuestion(state, nameOf);
  return state.orderHeld ? `${t('ask.orderHeld')} ${question}` : question;
}

export function wordOrder(question: Question, order: Order): string {
  return t(`order.${question}.${order.kind === 'bet' ? order.size : order.kind}`, { ...order });
}
