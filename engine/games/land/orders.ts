import * as z from 'zod/mini';
import type { StandingOrders } from '../../core/definition.ts';
import { wholeNumber } from '../../core/schemas.ts';
import { answerByOrder } from '../board/answers.ts';
import { TOP_LEVEL } from './constants.ts';
import type { LandGame } from './game.ts';
import type { LandTypes } from './types.ts';

export const LAND_ORDERS: StandingOrders<LandTypes> = {
  schema: z.union([
    z.strictObject({ kind: z.literal(['always', 'never']) }),
    z.strictObject({ kind: z.literal('upTo'), level: wholeNumber(1, TOP_LEVEL) }),
  ]),

  offeredAt({ question, level }) {
    if (question !== 'upgrade') return [{ kind: 'always' }, { kind: 'never' }];
    // The player may order upgrades up to the level below this one, up to this level, or up to the top level.
    return [...new Set([level - 1, level, TOP_LEVEL])].map((top) =>
      top === 0 ? { kind: 'never' } : { kind: 'upTo', level: top },
    );
  },

  stepFor(order, offer, game: LandGame) {
    const wanted = order.kind === 'upTo' ? offer.level <= order.level : order.kind === 'always';
    return answerByOrder(offer, wanted, game.exposure());
  },
};
