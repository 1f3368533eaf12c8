import type { Answer, BoardGameId, Offer } from '../../../engine/games/board/types.ts';
import { money, t } from '../../app/i18n.ts';

/** What the `GameUi` of every board game starts from. */
export const BOARD_UI = { formatScore: money, formatTick: money, hasDice: true, hasLedger: true };

export function formatAnswer({ question, yes }: Answer): string {
  return t(`coach.step.${question}.${yes ? 'yes' : 'no'}`);
}

export function formatPlace(game: BoardGameId, square: number): string {
  return t(`place.${game}.${square}`);
}

/** Of a question about the square that the token stands on. */
export const placeAsked = (
  game: BoardGameId,
  { opensTurn, square }: Pick<Offer, 'opensTurn' | 'square'>,
): string | undefined => (opensTurn ? undefined : formatPlace(game, square));
