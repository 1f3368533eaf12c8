import type { GameTypes } from '../../core/game.ts';
import type { Choice, Wait } from '../../core/prompt.ts';
import { parseWholeNumber, type Notation, type Roll } from '../../core/step.ts';
import type { View } from '../../core/view.ts';
import type { Move } from './position.ts';

export interface TakeDie {
  kind: 'take';
  face: number;
}

export interface ShownMove extends Move {
  /** `price` is the whole toll, and is given only if the mover would have bought the plot but cannot pay that much. */
  price?: number;
  /** `changes` has what the move adds to each seat's score, streets and coins together. */
  changes: number[];
}

export interface DiePrompt extends Choice {
  kind: 'take';
  question: 'take';
  /** `moves` has one move for each different face that the dice show. */
  moves: ShownMove[];
}

export type QuaysideEvent =
  | { type: 'turn'; seat: number; opensLastRound: boolean }
  /** A `thrown` event reports a throw of one of the four shared dice. `slot` says which of the four it is. */
  | { type: 'thrown'; seat: number; slot: number; face: number; isOpening: boolean }
  | { type: 'moved'; seat: number; slot: number; face: number; path: number[] }
  /**
   * `landed` follows the square's effect. `joins` means two streets became one, and `broken` is the length of
   * the street that lost the plot, or 0.
   */
  | ({ type: 'landed'; joins: boolean; broken: number; fillsSide: boolean; buyOuts: boolean } & ShownMove);

interface PlotView {
  owner: number | null;
  hasHouse: boolean;
  /** Another player who lands on an exposed plot wins it: for nothing if it is alone, or else by paying its toll. */
  isExposed: boolean;
  toll: number;
}

export interface StreetView {
  owner: number;
  first: number;
  length: number;
  score: number;
}

export interface QuaysideView extends View {
  game: 'quayside';
  columns: number;
  rows: number;
  /** A square's entry is null if the square is a ferry. */
  plots: (PlotView | null)[];
  streets: StreetView[];
  coins: number[];
  positions: number[];
  /** A die is null while it is waiting to be thrown. */
  dice: (number | null)[];
  lastRound: number;
  /** `roundsLeft` includes the round under way, and is 0 once the last move is made. */
  roundsLeft: number;
  buyOuts: boolean;
}

/** For each move on offer, the preview lists what the three remaining dice could do for whoever moves next. */
export type QuaysidePreview = { move: ShownMove; leaves: ShownMove[] }[];

export type QuaysideRules = { buyOuts?: boolean };

export interface QuaysideTypes extends GameTypes {
  setup: undefined;
  rules: QuaysideRules;
  step: TakeDie | Roll;
  wait: DiePrompt | (Wait & { kind: 'roll' });
  choice: DiePrompt;
  event: QuaysideEvent;
  view: QuaysideView;
}

export const taking = (face: number): TakeDie => ({ kind: 'take', face });

export const QUAYSIDE_NOTATION: Notation<TakeDie> = {
  parse([verb, number, ...rest]) {
    const face = verb === 'take' && rest.length === 0 ? parseWholeNumber(number) : undefined;
    return face === undefined ? undefined : taking(face);
  },
  format: ({ face }) => `take ${face}`,
};

declare module '../../core/codes.ts' {
  interface Games {
    quayside: {
      question: 'take';
      ending: 'highestScore' | 'earlierOfEquals';
    };
  }
}
