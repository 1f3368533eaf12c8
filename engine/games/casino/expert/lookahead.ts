import { FINE_RATE_WITH_NEIGHBOUR, fineAt, GO_BONUS, HIGHEST_PRICE, winningBet } from '../constants.ts';
import { gainOnBet, hasWon, isRuined, moveOf } from '../move.ts';
import type { Estimator } from './features.ts';
import type { Race } from './race.ts';

const LARGEST_FINE = fineAt(HIGHEST_PRICE, FINE_RATE_WITH_NEIGHBOUR);
const SHARES = [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.85, 1];

/** Lists a few stakes for the search to try, spread up to the balance or the least that wins the game. */
export function roughBets(balance: number, winning: number): number[] {
  const largest = Math.min(balance, winning);
  return SHARES.map((share) => Math.ceil(share * largest));
}

/** A Lookahead plays out the rest of a turn in every way. Its methods return the mover's estimated chance. */
export class Lookahead {
  readonly #race: Race;
  readonly #estimate: Estimator;
  /** The depth is how many further turns may be played out when the game is near its end. */
  #depth: number;

  constructor(race: Race, estimate: Estimator, depth = 2) {
    this.#race = race;
    this.#estimate = estimate;
    this.#depth = depth;
  }

  judge(): number {
    const { balances, goal } = this.#race;
    // The game is near its end if one lap's bonus or one fine could finish it.
    const isNearTheEnd = balances.some(
      (balance) => hasWon(balance + GO_BONUS, goal) || isRuined(balance - LARGEST_FINE),
    );
    if (this.#depth === 0 || !isNearTheEnd) return this.#estimate(this.#race);
    this.#depth--;
    const chance = this.afterThrow();
    this.#depth++;
    return chance;
  }

  /** Averages over the six throws. `decide` gives the chance at a question, by default after the best answer. */
  afterThrow(decide = (question: 'buy' | 'bet'): number => this.#afterBest(question)): number {
    const { mover, positions, balances, inJail, goal, board } = this.#race;
    const player = { seat: mover, position: positions[mover], balance: balances[mover] };
    let sum = 0;
    for (let points = 1; points <= 6; points++) {
      const { square, bonus, effect, fine } = moveOf(board, goal, player, points);
      positions[mover] = square;
      balances[mover] = player.balance + bonus;
      inJail[mover] = effect === 'jail';
      sum += effect === 'buy' || effect === 'bet' ? decide(effect) : this.afterTurn(-fine, fine);
    }
    positions[mover] = player.position;
    balances[mover] = player.balance;
    inJail[mover] = false;
    return sum / 6;
  }

  afterBet(amount: number): number {
    const { payout } = this.#race;
    return (this.afterTurn(gainOnBet(amount, payout, true)) + this.afterTurn(gainOnBet(amount, payout, false))) / 2;
  }

  afterPurchase(): number {
    const race = this.#race;
    const square = race.positions[race.mover];
    race.setOwner(square, race.mover);
    const chance = this.afterTurn(-race.board.priceOf(square));
    race.setOwner(square, null);
    return chance;
  }

  /** Ends the turn with these changes to the mover's and the opponent's balances, and returns the mover's chance. */
  afterTurn(mine = 0, theirs = 0): number {
    const race = this.#race;
    const { mover, balances, inJail, goal } = race;
    const other = 1 - mover;
    if (isRuined(balances[mover] + mine) || hasWon(balances[other] + theirs, goal)) return 0;
    if (hasWon(balances[mover] + mine, goal)) return 1;
    const [iAmJailed, theyAreJailed] = [inJail[mover], inJail[other]];
    balances[mover] += mine;
    balances[other] += theirs;
    // A jailed player misses their turn at once and is freed. So if both are in jail, the opponent throws first.
    inJail[other] = false;
    if (theyAreJailed) inJail[mover] = false;
    race.mover = theyAreJailed && !iAmJailed ? mover : other;
    const chance = race.mover === mover ? this.judge() : 1 - this.judge();
    race.mover = mover;
    inJail[mover] = iAmJailed;
    inJail[other] = theyAreJailed;
    balances[mover] -= mine;
    balances[other] -= theirs;
    return chance;
  }

  #afterBest(question: 'buy' | 'bet'): number {
    return Math.max(...this.afterEach(question));
  }

  /** Returns the mover's chance after declining, and then after buying or after each of the `roughBets`. */
  afterEach(question: 'buy' | 'bet'): number[] {
    if (question === 'buy') return [this.afterTurn(), this.afterPurchase()];
    const { balances, mover, goal, payout } = this.#race;
    const bets = roughBets(balances[mover], winningBet(balances[mover], goal, payout));
    return [this.afterTurn(), ...bets.map((amount) => this.afterBet(amount))];
  }
}
