import { askBot } from '../../engine/core/bot.ts';
import { isChoice } from '../../engine/core/prompt.ts';
import { SeededRandom } from '../../engine/core/random.ts';
import { GAMES } from '../../engine/games/index.ts';
import { arenaGame, findBot, winInterval } from '../../engine/records/arena.ts';
import { replay } from '../../engine/records/record.ts';
import { forCoachedTables, SEED } from './coach.ts';
import { milliseconds, report } from './measure.ts';
import { OFFERED, type Table } from './subjects.ts';

const GAMES_A_PAIR = 2000;

function timeChoices({ game, houseRules }: Table): void {
  const times: number[] = [];
  const [expert, random] = [findBot(game, 'expert'), new SeededRandom(SEED)];
  for (let index = 0; index < 100; index++) {
    replay(arenaGame(game, ['expert', 'expert'], SEED, index, houseRules).record, {
      beforeStep(_step, table) {
        const { prompt } = table;
        if (isChoice(prompt)) times.push(milliseconds(() => askBot(expert, prompt, table, random)));
      },
    });
  }
  times.sort((a, b) => a - b);
  report('a choice, median', times[times.length >> 1], 'ms');
  report('a choice, 99.9th percentile', times[Math.floor(times.length * 0.999)], 'ms');
}

function winsOf({ game, houseRules }: Pick<Table, 'game' | 'houseRules'>, bot: string, rival: string): number {
  let wins = 0;
  for (let index = 0; index < GAMES_A_PAIR; index++)
    if (arenaGame(game, [bot, rival], SEED, index, houseRules).victor === 0) wins++;
  return wins;
}

function climbLadder({ game, houseRules }: Table): void {
  const bots = Object.values(GAMES[game].play?.characters(houseRules ?? {}) ?? {});
  bots.slice(1).forEach((bot, below) => {
    const wins = winsOf({ game, houseRules }, bot, bots[below]);
    const [least] = winInterval(wins, GAMES_A_PAIR);
    report(`${bot} against ${bots[below]}`, (100 * wins) / GAMES_A_PAIR, `% (at least ${(100 * least).toFixed(1)})`);
  });
}

function meetBaselines({ game }: Table, { rules, baselines }: (typeof OFFERED)[string]): void {
  const printRow = (label: string, cells: string[]): void =>
    console.log(`  ${label.padEnd(38)}${cells.map((cell) => cell.padStart(8)).join('')}`);
  printRow('% won by the expert (at least 48)', baselines);
  for (const houseRules of rules) {
    const shares = baselines.map((rival) => winsOf({ game, houseRules }, 'expert', rival) / GAMES_A_PAIR);
    printRow(
      JSON.stringify(houseRules),
      shares.map((share) => (100 * share).toFixed(1)),
    );
  }
}

export function benchExpert(): void {
  forCoachedTables((table, name) => {
    timeChoices(table);
    climbLadder(table);
    meetBaselines(table, OFFERED[name]);
  });
}
