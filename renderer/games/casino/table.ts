import type { CasinoTypes } from '../../../engine/games/casino/types.ts';
import { money, t } from '../../app/i18n.ts';
import type { TableFormat, TableUi } from '../../table/game-ui.ts';
import { boardFormat, formatOffer, formatTurn, speakOffer } from '../board/format.ts';
import { formatPlace } from '../board/game-ui.ts';
import CasinoQuestion from './CasinoQuestion.vue';
import CasinoTable from './CasinoTable.vue';
import { casinoEffects } from './effects.ts';

const BOARD_FORMAT = boardFormat('casino');

const CASINO_FORMAT: TableFormat<CasinoTypes> = {
  ...BOARD_FORMAT,
  event(event, nameOf) {
    if (event.type !== 'bet') return BOARD_FORMAT.event(event, nameOf);
    return t(`log.bet.${event.call}`, { name: nameOf(event.seat), amount: money(event.amount) });
  },
  turn: (events, nameOf) =>
    formatTurn('casino', events, nameOf, (event) =>
      event.type === 'bet' ? t(`clause.bet.${event.call}`, { amount: money(event.amount) }) : undefined,
    ),
  question(choice, nameOf) {
    const name = nameOf(choice.seat);
    if (choice.kind !== 'bet') return speakOffer(formatOffer('casino', choice, name));
    return `${t('ask.bet.title', { name, square: formatPlace('casino', choice.square) })} ${t('status.bet', { balance: money(choice.balance) })}`;
  },
  order: (question, order) =>
    order.kind === 'bet'
      ? t(`order.bet.${order.size}`, { call: t(`call.${order.call}`) })
      : BOARD_FORMAT.order(question, order),
};

export const tableUi: TableUi<CasinoTypes> = {
  Table: CasinoTable,
  Question: CasinoQuestion,
  effectsOf: casinoEffects,
  tallies: { purchases: ({ type }) => type === 'bought', bets: ({ type }) => type === 'bet' },
  answersByDigit: true,
  format: CASINO_FORMAT,
};
