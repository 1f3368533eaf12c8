// Every number of Casino Monopoly.

export const COLUMNS = 11;
export const ROWS = 10;
export const RING_SIZE = 38;
export const CORNERS: Readonly<Partial<Record<number, 'go' | 'bet' | 'jail'>>> = {
  0: 'go',
  10: 'bet',
  19: 'jail',
  29: 'bet',
};

export const LOWEST_PRICE = 10;
export const HIGHEST_PRICE = 300;

export const DEPOSIT = 5_000;
export const GO_BONUS = 200;
/** A balance above this wins. */
export const GOAL = 15_000;
export const SMALLEST_BET = 1;
/** The first of the preset stakes, and all that `simple` ever bets. */
export const SMALL_BET = 100;

/** Percentages of a square's price. */
export const FINE_RATE = 10;
export const FINE_RATE_WITH_NEIGHBOUR = 20;

/** A right call gains the bet times this. */
export const PAYOUT = 2;
export const LOWEST_HIGH_FACE = 4;

/** Halves round up. */
export function fineAt(price: number, rate: number): number {
  return Math.floor((price * rate + 50) / 100);
}

/** The smallest bet whose win ends the game. It may be more than the balance. */
export function winningBet(balance: number, goal: number, payout: number): number {
  return Math.floor((goal - balance) / payout) + 1;
}

/** The sizes that people reach for. */
export function usualBets(balance: number): Record<'hundred' | 'quarter' | 'half' | 'all', number> {
  return {
    hundred: Math.min(SMALL_BET, balance),
    quarter: Math.ceil(balance / 4),
    half: Math.ceil(balance / 2),
    all: balance,
  };
}
