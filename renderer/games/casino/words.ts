import type { CasinoTypes } from '../../../engine/casino/types.ts';
import { money, t } from '../../i18n.ts';
import { BOARD_WORDS } from '../board/words.ts';
import type { Words } from '../room.ts';

export const CASINO_WORDS: Words<CasinoTypes> = {
  ...BOARD_WORDS,
  event(event, nameOf) {
    if (event.type !== 'bet') return BOARD_WORDS.event(event, nameOf);
    return t(`log.bet.${event.call}`, { name: nameOf(event.seat), amount: money(event.amount) });
  },
  question(choice, name) {
    if (choice.kind !== 'bet') return BOARD_WORDS.question(choice, name);
    return `${t('ask.bet.title', { name })} ${t('status.bet', { balance: money(choice.balance) })}`;
  },
  order: (question, order) =>
    order.kind === 'bet' ? t(`order.bet.${order.size}`) : BOARD_WORDS.order(question, order),
};
