import type { CasinoTypes } from '../../../engine/games/casino/types.ts';
import { money, t } from '../../app/i18n.ts';
import type { Words } from '../../table/game-ui.ts';
import { wordTurn } from '../board/format-turn.ts';
import { boardWords } from '../board/format.ts';
import { wordPlace } from '../board/room.ts';

const BOARD_WORDS = boardWords('casino');

export const CASINO_WORDS: Words<CasinoTypes> = {
  ...BOARD_WORDS,
  event(event, nameOf) {
    if (event.type !== 'bet') return BOARD_WORDS.event(event, nameOf);
    return t(`log.bet.${event.call}`, { name: nameOf(event.seat), amount: money(event.amount) });
  },
  turn: (events, nameOf) =>
    wordTurn('casino', events, nameOf, (event) =>
      event.type === 'bet' ? t(`clause.bet.${event.call}`, { amount: money(event.amount) }) : undefined,
    ),
  question(choice, name, view) {
    if (choice.kind !== 'bet') return BOARD_WORDS.question(choice, name, view);
    return `${t('ask.bet.title', { name, square: wordPlace('casino', choice.square) })} ${t('status.bet', { balance: money(choice.balance) })}`;
  },
  order: (question, order) =>
    order.kind === 'bet'
      ? t(`order.bet.${order.size}`, { call: t(`call.${order.call}`) })
      : BOARD_WORDS.order(question, order),
};
