import type { Offer } from '../../../engine/prompt.ts';
import { money, t } from '../../i18n.ts';

export function wordOffer(offer: Offer, name: string): Record<'title' | 'detail' | 'yes' | 'no', string> {
  const { question, square, level, feeRate } = offer;
  const total = money(offer.total);
  const price = feeRate > 0 ? t('ask.priceWithFee', { total, price: money(offer.price), feeRate }) : total;
  const params = { name, square, level, price, charge: money(offer.charge) };
  const word = (part: string): string => t(`ask.${question}.${part}`, params);
  return { title: word('title'), detail: word('detail'), yes: word('yes'), no: word('no') };
}
