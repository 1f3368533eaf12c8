import { pupilOf } from '../../engine/coach/expert.ts';
import { askBot } from '../../engine/core/bot.ts';
import { isChoice } from '../../engine/core/prompt.ts';
import { SeededRandom } from '../../engine/core/random.ts';
import { GAMES } from '../../engine/games/index.ts';
import { arenaGame, findBot, winRate, type Entrant } from '../../engine/records/arena.ts';
import { replay } from '../../engine/records/record.ts';
import { forCoachedTables, gamesOr, oneAgainst, SEED } from './coach.ts';
import { milliseconds, report } from './measure.ts';
import { OFFERED, type Table } from './subjects.ts';

function percentWon(table: Table, bot: Entrant, rival: Entrant, houseRules = table.houseRules): number {
  return 100 * winRate(table.game, oneAgainst(table, bot, rival), SEED, gamesOr(2000), houseRules);
}

function timeChoices(table: Table): void {
  const times: number[] = [];
  const [expert, random] = [findBot(table.game, 'expert'), new SeededRandom(SEED)];
  for (let index = 0; index < 30; index++) {
    replay(arenaGame(table.game, oneAgainst(table, 'expert', 'expert'), SEED, index, table.houseRules).record, {
      beforeStep(_step, game) {
        const { prompt } = game;
        if (isChoice(prompt)) times.push(milliseconds(() => askBot(expert, prompt, game, random)));
      },
    });
  }
  times.sort((a, b) => a - b);
  report('a choice, median', times[times.length >> 1], 'ms');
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

/** The hints assume a strong opponent while the expert exploits a weak one, so they may beat the baselines less. */
export function benchHints(): void {
  forCoachedTables((table, name) => {
    const coach = GAMES[table.game].play?.evaluator(table.houseRules ?? {}, table.seats ?? 2);
    if (!coach?.valueAgainstWeak) return console.log('  The expert has no network for weak opponents here.');
    for (const rival of OFFERED[name].baselines) {
      const [hints, expert] = [pupilOf(coach), 'expert'].map((bot) => percentWon(table, bot, rival));
      report(`following the hints, against ${rival}`, hints, `% (the expert wins ${expert.toFixed(1)})`);
    }
  });
}
