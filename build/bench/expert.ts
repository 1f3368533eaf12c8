import { pupilOf } from '../../engine/coach/expert.ts';
import type { Bot } from '../../engine/core/bot.ts';
import { GAMES } from '../../engine/games/index.ts';
import { arenaGame, findBot, winRate, type Entrant } from '../../engine/records/arena.ts';
import { baselineGames, forCoachedTables, oneAgainst } from './coach.ts';
import { gamesOr, report, SEED } from './measure.ts';
import { OFFERED, type Table } from './subjects.ts';

function percentWon(table: Table, bot: Entrant, rival: Entrant, houseRules = table.houseRules): number {
  return 100 * winRate(table.game, oneAgainst(table, bot, rival), SEED, gamesOr(2000), houseRules);
}

function timeChoices(table: Table): void {
  const times: number[] = [];
  const expert = findBot(table.game, 'expert');
  // A choice is timed as it is first made, since a replay would find it in the search's cache.
  const timed: Bot = (...question) => {
    const start = performance.now();
    const step = expert(...question);
    times.push(performance.now() - start);
    return step;
  };
  for (let index = 0; index < 30; index++)
    arenaGame(table.game, oneAgainst(table, timed, timed), SEED, index, table.houseRules);
  times.sort((a, b) => a - b);
  report('a choice, median', times[times.length >> 1], 'ms (at most 20)');
  report('a choice, the slowest', times[times.length - 1], 'ms');
}

function climbLadder(table: Table): void {
  const bots = Object.values(GAMES[table.game].play?.characters(table.houseRules ?? {}) ?? {});
  bots
    .slice(1)
    .forEach((bot, below) => report(`${bot} against ${bots[below]}`, percentWon(table, bot, bots[below]), '%'));
}

function meetBaselines(table: Table, { rules, baselines }: (typeof OFFERED)[string]): void {
  const printRow = (label: string, cells: string[]): void =>
    console.log(`  ${label.padEnd(38)}${cells.map((cell) => cell.padStart(8)).join('')}`);
  printRow('% won by the expert (at least 48)', baselines);
  for (const houseRules of rules)
    printRow(
      JSON.stringify(houseRules),
      baselines.map((rival) => percentWon(table, 'expert', rival, houseRules).toFixed(1)),
    );
}

export function benchExpert(): void {
  forCoachedTables((table, name) => {
    timeChoices(table);
    climbLadder(table);
    meetBaselines(table, OFFERED[name]);
  });
}

export async function benchDuel(): Promise<void> {
  const baseline = await baselineGames();
  forCoachedTables((table) => {
    const old = baseline(table)?.bots.expert;
    if (old) report("the expert against the baseline's", percentWon(table, 'expert', old), '%');
  });
}

/** The hints assume a strong opponent while the expert exploits a weak one, so they may beat the baselines less. */
export function benchHints(): void {
  forCoachedTables((table, name) => {
    const coach = GAMES[table.game].play?.evaluator(table.houseRules ?? {}, table.seats ?? 2);
    if (!coach?.valueAgainstWeak) return console.log('  The expert plays as the hints do here.');
    for (const rival of OFFERED[name].baselines) {
      const [hints, expert] = [pupilOf(coach), 'expert'].map((bot) => percentWon(table, bot, rival));
      report(`following the hints, against ${rival}`, hints, `% (the expert wins ${expert.toFixed(1)})`);
    }
  });
}
