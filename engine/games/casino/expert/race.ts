// A Race holds a game for two as plain numbers, so that a search can change them quickly and then restore them.
import { Board } from '../board.ts';
import { GOAL, PAYOUT, RING_SIZE } from '../constants.ts';
import type { CasinoView } from '../types.ts';

export class Race {
  readonly board: Board;
  readonly balances: number[];
  readonly positions: number[];
  readonly inJail: boolean[];
  mover = 0;
  goal = GOAL;
  payout = PAYOUT;
  largestBets: (number | null)[] = [null, null];
  /** `fines[seat][square]` is the fine that the seat would pay on that square. */
  readonly fines = [new Int32Array(RING_SIZE), new Int32Array(RING_SIZE)];
  /** `owed[seat]` is the sum of the fines that the seat would pay on all squares. */
  readonly owed = [0, 0];

  constructor(prices: readonly (number | null)[], balances: number[], positions = [0, 0], inJail = [false, false]) {
    this.board = new Board(prices);
    this.balances = balances;
    this.positions = positions;
    this.inJail = inJail;
  }

  static of({ squares, scores, positions, jail, mover, largestBets, goal, payout }: CasinoView): Race {
    const prices = squares.map((square) => (square.kind === 'property' ? square.price : null));
    const race = new Race(prices, [...scores], [...positions], jail.map(Boolean));
    race.mover = mover;
    race.goal = goal;
    race.payout = payout;
    race.largestBets = largestBets;
    squares.forEach((square, index) => {
      if (square.kind !== 'property' || square.owner === null) return;
      race.board.owners[index] = square.owner;
      race.fines[1 - square.owner][index] = square.charge;
      race.owed[1 - square.owner] += square.charge;
    });
    return race;
  }

  setOwner(square: number, seat: number | null): void {
    this.board.owners[square] = seat;
    // A new owner changes the fines here and on both neighbours. GO has no owner, so the loop need not wrap round.
    for (let near = square - 1; near <= Math.min(square + 1, RING_SIZE - 1); near++) {
      const owner = this.board.owners[near];
      this.fines.forEach((fines, payer) => {
        const fine = owner === 1 - payer ? this.board.fineOn(near, owner) : 0;
        this.owed[payer] += fine - fines[near];
        fines[near] = fine;
      });
    }
  }
}
