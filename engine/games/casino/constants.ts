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
/** A player wins when their balance is above the goal. */
export const GOAL = 15_000;
export const SMALLEST_BET = 1;
/** SMALL_BET is the smallest preset stake, and the stake that the `simple` bot bets. */
export const SMALL_BET = 100;

/** The fine rates are percentages of a square's price. */
export const FINE_RATE = 10;
export const FINE_RATE_WITH_NEIGHBOUR = 20;

/** A player who calls the die rightly gains their bet times the payout. */
export const PAYOUT = 2;
export const LOWEST_HIGH_FACE = 4;

/** A fine is rounded to the nearest dollar, and half a dollar rounds up. */
export function fineAt(price: number, rate: number): number {
  return Math.floor((price * rate + 50) / 100);
}

/** Returns the smallest bet that ends the game if it is won. That bet may be more than the balance. */
export function winningBet(balance: number, goal: number, payout: number): number {
  return Math.floor((goal - balance) / payout) + 1;
}

/** Returns the stakes that people commonly choose, which the game offers as presets. */
export function usualBets(balance: number): Record<'hundred' | 'quarter' | 'half' | 'all', number> {
  return {
    hundred: Math.min(SMALL_BET, balance),
    quarter: Math.ceil(balance / 4),
    half: Math.ceil(balance / 2),
    all: balance,
  };
}
