// The end of a game has a count, which builds each score from its parts, and a distinction for each seat.
import type { GameTypes, TableGame } from './game.ts';
import type { KeyPart } from './messages.ts';

/** A Part is one line of the count. A seat's parts add up to the figure that it is ranked by. */
export interface Part {
  kind: KeyPart<'part.'>;
  /** The amounts say what the part adds to each seat's score. */
  amounts: number[];
  /** A part that belongs to one seat names it. */
  seat?: number;
  /** These squares of the board earn the part. */
  squares?: number[];
}

export type FeatKind = KeyPart<'feat.'>;

/** A game's feats give each seat's figure for something worth doing. They are listed with the most notable first. */
export type Feats = Partial<Record<FeatKind, number[]>>;

/** A Scorekeeper is shown every event of a game, and is asked for the parts and the feats once the game is over. */
export interface Scorekeeper<T extends GameTypes = GameTypes> {
  see(event: T['event'], game: TableGame<T>): void;
  /** The parts come in the order in which they are counted. */
  parts(view: T['view']): Part[];
  /** Every seat must have a figure above zero in at least one feat. */
  feats(view: T['view']): Feats;
}

export const zeros = (seats: number): number[] => Array<number>(seats).fill(0);

export function partOf(kind: Part['kind'], seat: number, amount: number, seats: number): Part {
  return { kind, seat, amounts: zeros(seats).with(seat, amount) };
}

/** Lists the seats from the lowest score to the highest, so that a count ends with the leader. */
export function lowestFirst(scores: number[]): number[] {
  return scores.map((_, seat) => seat).sort((a, b) => scores[a] - scores[b] || b - a);
}
