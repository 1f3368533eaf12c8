import type { CasinoTypes } from '../../../engine/games/casino/types.ts';
import { sentences, t } from '../../app/i18n.ts';
import type { TableFormat, TableUi } from '../../table/game-ui.ts';
import { boardFormat, formatOffer, formatResult, formatTurn, paymentFor, speakOffer } from '../board/format.ts';
import { placeName } from '../board/game-ui.ts';
import CasinoQuestion from './CasinoQuestion.vue';
import CasinoTable from './CasinoTable.vue';
import { casinoEffects } from './effects.ts';

const BOARD_FORMAT = boardFormat('casino');

const CASINO_FORMAT: TableFormat<CasinoTypes> = {
  ...BOARD_FORMAT,
  event(event, nameOf) {
    if (event.type !== 'bet') return BOARD_FORMAT.event(event, nameOf);
    return t(`log.bet.${event.call}`, { name: nameOf(event.seat), amount: event.amount });
  },
  result: (events, choice) => formatResult('casino', events, choice),
  turn: (events, nameOf) =>
    formatTurn('casino', events, nameOf, (move) => {
      const bet = events.find((event) => event.type === 'bet');
      const [won, lost] = [paymentFor(events, 'betWon'), paymentFor(events, 'betLost')];
      const outcome = won ? 'won' : lost ? 'lost' : 'placed';
      return bet && t(`turn.${bet.call}.${outcome}`, { ...move, amount: bet.amount, winnings: won?.amount ?? 0 });
    }),
  question(choice, nameOf) {
    const name = nameOf(choice.seat);
    if (choice.kind !== 'bet') return speakOffer(formatOffer('casino', choice, name));
    return sentences(t('ask.bet.title', { name, square: placeName('casino', choice.square) }), t('status.bet', choice));
  },
  order: (question, order) =>
    order.kind === 'bet' ? t(`order.bet.${order.size}`, order) : BOARD_FORMAT.order(question, order),
};

export const tableUi: TableUi<CasinoTypes> = {
  Table: CasinoTable,
  Question: CasinoQuestion,
  effectsOf: casinoEffects,
  tallies: { purchases: ({ type }) => type === 'bought', bets: ({ type }) => type === 'bet' },
  answersByDigit: true,
  format: CASINO_FORMAT,
};
