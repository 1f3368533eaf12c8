// The networks know only the standard goal and payout, so under house rules the expert solves a simplified game. In it,
// a balance is a whole number of GO bonuses, called its level, both players pass GO together, and there are no fines.
import { mean } from '../../../coach/chances.ts';
import { pathFrom } from '../../board/ring.ts';
import { CORNERS, GO_BONUS, RING_SIZE } from '../constants.ts';
import { MEAN_THROW, type Estimator } from './features.ts';

/** In a lap, a token lands on one square in every `MEAN_THROW`, so that is also the share of Casinos that it visits. */
const BETS_PER_LAP = Object.values(CORNERS).filter((corner) => corner === 'bet').length / MEAN_THROW;
const TOLERANCE = 1e-4;

const grid = (size: number, cell: (row: number, column: number) => number): number[][] =>
  Array.from({ length: size }, (_, row) => Array.from({ length: size }, (_, column) => cell(row, column)));

/** Returns the chance of a player about to bet, by their level and the opponent's. Level 0 has lost; `top` has won. */
function solve(top: number, payout: number): number[][] {
  const byLead = (mine: number, theirs: number): number => (1 + Math.sign(mine - theirs)) / 2;
  const [between, atBet] = [grid(top + 1, byLead), grid(top + 1, byLead)];

  function afterBestBet(mine: number, theirs: number): number {
    let best = between[mine][theirs];
    for (let stake = 1, won = mine; stake <= mine && won < top; stake++) {
      won = Math.min(top, mine + payout * stake);
      best = Math.max(best, (between[won][theirs] + between[mine - stake][theirs]) / 2);
    }
    return (atBet[mine][theirs] = best);
  }

  for (let change = 1; change > TOLERANCE;) {
    change = 0;
    for (let mine = top - 1; mine > 0; mine--) {
      for (let theirs = mine; theirs > 0; theirs--) {
        // The next event is passing GO or either player's bet. Each is weighed by how often it comes in a lap.
        const afterBets = afterBestBet(mine, theirs) + 1 - afterBestBet(theirs, mine);
        const chance = (between[mine + 1][theirs + 1] + BETS_PER_LAP * afterBets) / (1 + 2 * BETS_PER_LAP);
        change = Math.max(change, Math.abs(chance - between[mine][theirs]));
        between[mine][theirs] = chance;
        between[theirs][mine] = 1 - chance;
      }
    }
  }
  return atBet;
}

/** Returns the chance that the mover reaches a Casino first, by their square and the opponent's, ignoring jail. */
export function firstToBet(): number[][] {
  const first = grid(RING_SIZE, () => 0.5);
  const throws = first.map((_, from) => pathFrom(from, 6, RING_SIZE));
  for (let sweep = 0; sweep < 20; sweep++) {
    for (let mine = RING_SIZE - 1; mine >= 0; mine--) {
      for (let theirs = RING_SIZE - 1; theirs >= 0; theirs--)
        first[mine][theirs] = mean(throws[mine].map((to) => (CORNERS[to] === 'bet' ? 1 : 1 - first[theirs][to])));
    }
  }
  return first;
}

function interpolate(table: number[][], row: number, column: number): number {
  const [above, left] = [Math.floor(row), Math.floor(column)];
  const along = (cells: number[]): number => cells[left] + (column - left) * (cells[left + 1] - cells[left]);
  return along(table[above]) + (row - above) * (along(table[above + 1]) - along(table[above]));
}

/** These tables are computed on first use, so that the app starts quickly. */
let firsts: number[][] | undefined;
const tables = new Map<string, number[][]>();

/** This estimator works under any goal and payout. It is accurate enough for a bot, but not for grading a player. */
export const bySolvedRace: Estimator = ({ goal, payout, balances, positions, mover }) => {
  const top = Math.round(goal / GO_BONUS);
  const key = `${top} ${payout}`;
  const atBet = tables.get(key) ?? solve(top, payout);
  tables.set(key, atBet);
  // The level is kept between 0 and `top`, because a player who is still in the game has neither lost nor won.
  const levelOf = (seat: number): number => Math.max(0.5, Math.min(top - 0.5, (top * balances[seat]) / goal));
  const [mine, theirs] = [levelOf(mover), levelOf(1 - mover)];
  const first = (firsts ??= firstToBet())[positions[mover]][positions[1 - mover]];
  return first * interpolate(atBet, mine, theirs) + (1 - first) * (1 - interpolate(atBet, theirs, mine));
};
