import type { Character } from '../../engine/core/bot.ts';
import type { GameId } from '../../engine/core/codes.ts';
import type { Habit } from '../../engine/core/evaluator.ts';
import type { HouseRules } from '../../engine/core/house-rules.ts';
import type { CoastId, Harbour, HarbourId } from '../../engine/voyage/harbour.ts';

/** A goal is what one star takes: a win, an accuracy, or a number of right answers. */
export type Goal = { kind: 'win' } | { kind: 'accuracy' | 'right'; least: number };

/** A HarbourCard describes a harbour, and one profile's progress there. */
export interface HarbourCard {
  id: HarbourId;
  kind: Harbour['kind'] | 'forced';
  game: GameId;
  houseRules: HouseRules;
  /** Harbours are numbered from 1 along the whole route. */
  number: number;
  opponent?: Character;
  strength?: number;
  /** A lesson's picture is that of this habit. */
  habit?: Habit;
  /** A first game has no goals. */
  goals: Goal[];
  /** These are the stars of the best try, or null if no try has been finished. */
  stars: number | null;
}

export interface Voyage {
  coasts: { id: CoastId; harbours: HarbourCard[] }[];
  /** There is no next harbour once every star has been earned. */
  next?: HarbourId;
}

export interface HarbourResult {
  harbour: HarbourCard;
  /** This says which of the harbour's goals the try has met. */
  met: boolean[];
  accuracy?: number | null;
  /** `whyNot` says why the try has fewer stars than its figures suggest. */
  whyNot?: 'helped' | 'tooFewChoices';
  next?: HarbourCard;
}
