import type { GameEvent } from './events.ts';
import type { Rank } from './hook/deck.ts';

/** What anyone at the table can see. It never holds a seed or a face-down card. */
export type View = HookView | BoardView;

export interface Frame {
  event: GameEvent;
  /** The table just after the event. */
  view: View;
}

interface Progress {
  /** Counts from 1. In the card game, a turn is a flip. */
  turn: number;
  round: number;
  mover: number;
  /** What each seat holds: money, or a number of cards. */
  scores: number[];
}

export interface HookView extends Progress {
  game: 'hook';
  row: Rank[];
}

export interface BoardView extends Progress {
  game: 'land' | 'casino';
  columns: number;
  rows: number;
  squares: SquareView[];
  positions: number[];
  /** The turns that each seat has yet to miss. */
  jail: number[];
  /** The latest throw. */
  dice: number[];
  /** A balance above this wins. */
  goal?: number;
  lastRound?: number;
}

export interface PropertyView {
  kind: 'property';
  owner: number | null;
  level: number;
  /** With any fee. */
  price: number;
  /** The toll or fine for a visitor now, or once it is bought. */
  charge: number;
  /** The percentage of a toll that goes in tax, or of the price that makes the fine. */
  rate: number;
  /** Whether owning a neighbour has doubled the fine. */
  doubled: boolean;
}

export type SquareView = PropertyView | { kind: 'bank' | 'go'; pays: number } | { kind: 'jail' | 'casino' };

/** What would happen on a square that the coming throw can reach. */
export interface Reach {
  square: number;
  points: number;
  effect: 'buy' | 'upgrade' | 'pay' | 'receive' | 'jail' | 'bet' | 'nothing';
  amount: number;
}
