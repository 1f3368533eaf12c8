import type { Answer } from '../../../engine/board/types.ts';
import { money, t } from '../../i18n.ts';

/** What the room of every game on a ring starts from. */
export const BOARD_ROOM = { wordScore: money, wordTick: money, hasDice: true, hasLedger: true };

export function wordAnswer({ question, yes }: Answer): string {
  return t(`coach.step.${question}.${yes ? 'yes' : 'no'}`);
}
