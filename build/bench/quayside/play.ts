import { mean } from '../../../engine/coach/chances.ts';
import type { Bot } from '../../../engine/core/bot.ts';
import { leaderOf } from '../../../engine/games/quayside/position.ts';
import { winRate } from '../../../engine/records/arena.ts';
import { gamesOr, report, rootMeanSquare, SEED } from '../measure.ts';
import { RULES_OF_THUMB } from './rules-of-thumb.ts';
import { missesOf, ownerErrors, playExperts } from './self-play.ts';

const percentOf = (cases: boolean[]): number => 100 * mean(cases.map(Number));

export function benchQuayside(seats: number, buyOuts: boolean): void {
  const games = Array.from({ length: gamesOr(1000) }, (_, index) => playExperts(seats, buyOuts, `${SEED} ${index}`));
  for (let seat = 0; seat < seats; seat++)
    report(`won by seat ${seat + 1}`, percentOf(games.map(({ end }) => leaderOf(end) === seat)), '%');
  report('the winner is at 90% for good by round 12', percentOf(games.map(({ isOverEarly }) => isOverEarly)), '%');
  report('later moves with no plot or ferry', percentOf(games.flatMap(({ idleMoves }) => idleMoves)), '%');
  report('owners: the worst band is out by', 100 * Math.max(...ownerErrors(games).map(Math.abs)), 'points (at most 5)');
  for (const figure of ['coins', 'scores'] as const) {
    const misses = missesOf(games, figure);
    report(`${figure}: the mean miss`, mean(misses), `with a spread of ${rootMeanSquare(misses).toFixed(1)}`);
  }
  if (seats > 2 || !buyOuts) return;
  for (const [name, rule] of Object.entries(RULES_OF_THUMB)) {
    const won = winRate('quayside', [rule as unknown as Bot, 'expert'], SEED, gamesOr(1000), { buyOuts });
    report(`"${name}" against the expert`, 100 * won, '%');
  }
}
