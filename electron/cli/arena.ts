import { closeSync, openSync, writeFileSync } from 'node:fs';
import { arenaGame, findBot, winInterval } from '../../engine/core/arena.ts';
import { writeRecord } from '../../engine/core/record.ts';
import type { GameId } from '../../engine/games.ts';
import { buildWhole } from '../files/write.ts';
import { freshSeed } from '../seed.ts';

interface ArenaOptions {
  games: number;
  seed?: string;
  json?: boolean;
  records?: string;
}

const BAR_WIDTH = 30;
const BAR_UPDATES = 200;

function showProgress(done: number, games: number): void {
  if (!process.stderr.isTTY || (done < games && done % Math.ceil(games / BAR_UPDATES) > 0)) return;
  const bar = '#'.repeat(Math.floor((BAR_WIDTH * done) / games)).padEnd(BAR_WIDTH, '.');
  process.stderr.cursorTo(0);
  if (done < games) process.stderr.write(`[${bar}] ${done}/${games}`);
  else process.stderr.clearLine(0);
}

function playSeries(game: GameId, bots: string[], games: number, seed: string, records?: number): number[] {
  const wins = [0, 0];
  for (let index = 0; index < games; index++) {
    const { record, victor } = arenaGame(game, bots, seed, index);
    if (victor !== null) wins[victor]++;
    if (records !== undefined) writeFileSync(records, writeRecord(record, true));
    showProgress(index + 1, games);
  }
  return wins;
}

export async function arena(game: GameId, first: string, second: string, options: ArenaOptions): Promise<void> {
  const { games, seed = freshSeed(), records: file } = options;
  const bots = [first, second];
  for (const name of bots) findBot(game, name);

  const start = performance.now();
  const playInto = (draft: string): number[] => {
    const records = openSync(draft, 'w');
    const counts = playSeries(game, bots, games, seed, records);
    closeSync(records);
    return counts;
  };
  const wins = file === undefined ? playSeries(game, bots, games, seed) : await buildWhole(file, playInto);
  const seconds = Math.round(performance.now() - start) / 1000;
  const intervals = wins.map((count) => winInterval(count, games));

  if (options.json) {
    const rates = wins.map((count) => count / games);
    return console.log(JSON.stringify({ game, bots, seed, games, wins, rates, intervals, seconds }));
  }
  const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
  console.log(`${games} games of ${game} with seed ${seed}, in ${seconds.toFixed(1)} s`);
  bots.forEach((name, index) => {
    const interval = intervals[index].map(percent).join(' to ');
    console.log(
      `${name.padEnd(8)} ${String(wins[index]).padStart(8)} wins  ${percent(wins[index] / games).padStart(6)}  (95%: ${interval})`,
    );
  });
}
