import { closeSync, openSync, writeFileSync } from 'node:fs';
import type { GameId } from '../../engine/core/codes.ts';
import type { HouseRules } from '../../engine/core/house-rules.ts';
import { arenaGame, findBot, winInterval } from '../../engine/records/arena.ts';
import { checkSeatCount } from '../../engine/records/read-record.ts';
import { writeRecord } from '../../engine/records/record.ts';
import { buildWhole } from '../files/write.ts';
import { freshSeed } from '../play/seed.ts';
import { print, printable } from './output.ts';
import { rulesOf, type VariantOptions } from './play-setup.ts';

interface ArenaOptions extends VariantOptions {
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

interface Contest {
  game: GameId;
  bots: string[];
  games: number;
  seed: string;
  houseRules?: HouseRules;
}

function playContest({ game, bots, games, seed, houseRules }: Contest, records?: number): number[] {
  const wins = bots.map(() => 0);
  for (let index = 0; index < games; index++) {
    const { record, victor } = arenaGame(game, bots, seed, index, houseRules);
    if (victor !== null) wins[victor]++;
    if (records !== undefined) writeFileSync(records, writeRecord(record, true));
    showProgress(index + 1, games);
  }
  return wins;
}

export async function arena(game: GameId, bots: string[], options: ArenaOptions): Promise<void> {
  const { games, seed = freshSeed(), records: file } = options;
  const contest = { game, bots, games, seed, houseRules: rulesOf(game, options) };
  checkSeatCount(game, bots.length, contest.houseRules);
  for (const name of bots) findBot(game, name, contest.houseRules, bots.length);

  const start = performance.now();
  const playInto = (draft: string): number[] => {
    const records = openSync(draft, 'w');
    const counts = playContest(contest, records);
    closeSync(records);
    return counts;
  };
  const wins = file === undefined ? playContest(contest) : await buildWhole(file, playInto);
  const seconds = Math.round(performance.now() - start) / 1000;
  const intervals = wins.map((count) => winInterval(count, games));

  if (options.json) {
    const rates = wins.map((count) => count / games);
    const result = { game, houseRules: contest.houseRules, bots, seed, games, wins, rates, intervals, seconds };
    return print(`${JSON.stringify(result)}\n`);
  }
  const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
  const kind = options.quick ? 'quick games' : options.buyOuts ? 'buy-out games' : 'games';
  // The seed is escaped because, unlike a name, it may hold a line break.
  await print(`${games} ${kind} of ${game} with seed ${printable(seed)}, in ${seconds.toFixed(1)} s\n`);
  const width = Math.max(8, ...bots.map((name) => name.length));
  for (const [index, name] of bots.entries()) {
    const interval = intervals[index].map(percent).join(' to ');
    await print(
      `${name.padEnd(width)} ${String(wins[index]).padStart(8)} wins  ${percent(wins[index] / games).padStart(6)}  (95%: ${interval})\n`,
    );
  }
}
