import * as z from 'zod/mini';
import type { StandingOrders } from '../../core/definition.ts';
import { answer, answerByOrder } from '../board/answers.ts';
import type { CasinoGame } from './game.ts';
import { CALLS, type CasinoOrder, type CasinoTypes } from './types.ts';

const SIZES = ['hundred', 'quarter', 'half'] as const;

export const CASINO_ORDERS: StandingOrders<CasinoTypes> = {
  schema: z.union([
    z.strictObject({ kind: z.literal(['always', 'never']) }),
    z.strictObject({ kind: z.literal('bet'), size: z.enum(SIZES), call: z.enum(CALLS) }),
  ]),

  offeredAt(choice) {
    if (choice.kind === 'offer') return [{ kind: 'always' }, { kind: 'never' }];
    return [
      ...CALLS.flatMap((call) => SIZES.map((size): CasinoOrder => ({ kind: 'bet', size, call }))),
      { kind: 'never' },
    ];
  },

  stepFor(order, choice, game: CasinoGame) {
    if (choice.kind === 'offer') return answerByOrder(choice, order.kind === 'always', game.exposure());
    if (order.kind !== 'bet') return answer(choice, false);
    const amount = choice.presets[order.size];
    return choice.balance - amount > game.exposure() ? { kind: 'bet', amount, call: order.call } : undefined;
  },
};
