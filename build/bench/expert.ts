import { pupilOf } from '../../engine/coach/expert.ts';
import { askBot } from '../../engine/core/bot.ts';
import { isChoice } from '../../engine/core/prompt.ts';
import { SeededRandom } from '../../engine/core/random.ts';
import { GAMES } from '../../engine/games/index.ts';
import { arenaGame, findBot, winInterval, winRate } from '../../engine/records/arena.ts';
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

function climbLadder({ game, houseRules }: Table): void {
  const bots = Object.values(GAMES[game].play?.characters(houseRules ?? {}) ?? {});
  bots.slice(1).forEach((bot, below) => {
    const wins = GAMES_A_PAIR * winRate(game, [bot, bots[below]], SEED, GAMES_A_PAIR, houseRules);
    const [least] = winInterval(wins, GAMES_A_PAIR);
    report(`${bot} against ${bots[below]}`, (100 * wins) / GAMES_A_PAIR, `% (at least ${(100 * least).toFixed(1)})`);
  });
}

function meetBaselines({ game }: Table, { rules, baselines }: (typeof OFFERED)[string]): void {
  const printRow = (label: string, cells: string[]): void =>
    console.log(`  ${label.padEnd(38)}${cells.map((cell) => cell.padStart(8)).join('')}`);
  printRow('% won by the expert (at least 48)', baselines);
  for (const houseRules of rules) {
    const shares = baselines.map((rival) => winRate(game, ['expert', rival], SEED, GAMES_A_PAIR, houseRules));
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

/** The hints aim at a strong opponent and the Octopus at a weak one, so against the baselines they may win a little less. */
export function benchHints(): void {
  forCoachedTables(({ game, houseRules }, name) => {
    const coach = GAMES[game].play?.evaluator(houseRules ?? {}, 2);
    if (!coach) return;
    for (const rival of OFFERED[name].baselines) {
      const [hints, expert] = [pupilOf(coach), 'expert'].map(
        (bot) => 100 * winRate(game, [bot, rival], SEED, GAMES_A_PAIR, houseRules),
      );
      report(`following the hints, against ${rival}`, hints, `% (the expert wins ${expert.toFixed(1)})`);
    }
  });
}
