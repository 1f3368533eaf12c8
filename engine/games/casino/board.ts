import type { Landing, SquareView } from '../board/types.ts';
import { CORNERS, FINE_RATE, FINE_RATE_WITH_NEIGHBOUR, fineAt, GO_BONUS, RING_SIZE } from './constants.ts';
import type { ShopView } from './types.ts';

/** Board holds the squares' prices and owners. The assignment calls this class `Map`. */
export class Board {
  /** The price is null for the corner squares, which cannot be bought. */
  readonly prices: readonly (number | null)[];
  owners: (number | null)[];

  constructor(prices: readonly (number | null)[]) {
    this.prices = prices;
    this.owners = prices.map(() => null);
  }

  priceOf(square: number): number {
    return this.prices[square] ?? 0;
  }

  /** Returns the fine that a visitor pays on a square if `owner` owns it. */
  fineOn(square: number, owner: number | null): number {
    return fineAt(this.priceOf(square), this.#fineRate(square, owner));
  }

  foresee(square: number, seat: number): Pick<Landing, 'effect' | 'amount'> {
    const corner = CORNERS[square];
    if (corner === 'go') return { effect: 'receive', amount: GO_BONUS };
    if (corner) return { effect: corner, amount: 0 };
    const owner = this.owners[square];
    if (owner === null) return { effect: 'buy', amount: this.priceOf(square) };
    if (owner === seat) return { effect: 'nothing', amount: 0 };
    return { effect: 'pay', amount: this.fineOn(square, owner) };
  }

  view(square: number): SquareView<ShopView> {
    const corner = CORNERS[square];
    if (corner) return corner === 'go' ? { kind: 'go', pays: GO_BONUS } : { kind: corner };
    const owner = this.owners[square];
    const rate = this.#fineRate(square, owner);
    const price = this.priceOf(square);
    return { kind: 'property', owner, price, charge: fineAt(price, rate), rate, doubled: rate > FINE_RATE };
  }

  #fineRate(square: number, owner: number | null): number {
    const ownsNeighbour = this.owners[square - 1] === owner || this.owners[(square + 1) % RING_SIZE] === owner;
    return owner !== null && ownsNeighbour ? FINE_RATE_WITH_NEIGHBOUR : FINE_RATE;
  }
}
