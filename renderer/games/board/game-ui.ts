import type { Noun } from '../../../electron/locales/noun.ts';
import type { Answer, BoardGameId, Offer } from '../../../engine/games/board/types.ts';
import { money, noun, t, tChecked } from '../../app/i18n.ts';

/** Every board game's `GameUi` starts from these shared values. */
export const BOARD_UI = { formatScore: money, formatTick: money, hasDice: true, hasLedger: true };

export function formatAnswer({ question, yes }: Answer): string {
  return tChecked(`coach.step.${question}.${yes ? 'yes' : 'no'}`);
}

export const placeName = (game: BoardGameId, square: number): Noun => noun(`place.${game}.${square}`);

/** Names the square that an offer is about. An offer at the start of a turn is about no square. */
export const placeAsked = (
  game: BoardGameId,
  { opensTurn, square }: Pick<Offer, 'opensTurn' | 'square'>,
): string | undefined => (opensTurn ? undefined : t(`place.${game}.${square}`));
