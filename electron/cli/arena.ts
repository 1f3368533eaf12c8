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
import { Progress } from './progress.ts';
import { runInOrder, type Task } from './threads.ts';

interface ArenaOptions extends VariantOptions {
  games: number;
  seed?: string;
  json?: boolean;
  records?: string;
}

interface Contest {
  game: GameId;
  bots: string[];
  games: number;
  seed: string;
  houseRules?: HouseRules;
}

/** A batch is the games of a contest from index `first`, up to but not including `end`. */
interface Batch extends Contest {
  first: number;
  end: number;
  keepsRecords: boolean;
}

interface Played {
  victors: (number | null)[];
  records: string;
  milliseconds: number;
}

/** Games are handed to a thread in batches that take about this long, since one game can take less than a message. */
const BATCH_MS = 20;

export const PLAY_GAMES: Task<Batch, Played> = {
  name: 'arena',
  run({ game, bots, seed, houseRules, first, end, keepsRecords }) {
    const start = performance.now();
    const victors = [];
    let records = '';
    for (let index = first; index < end; index++) {
      const { record, victor } = arenaGame(game, bots, seed, index, houseRules);
      victors.push(victor);
      if (keepsRecords) records += writeRecord(record, true);
    }
    return { victors, records, milliseconds: performance.now() - start };
  },
};

async function playContest(contest: Contest, file?: number): Promise<number[]> {
  const wins = contest.bots.map(() => 0);
  const progress = new Progress(contest.games);
  let [played, spent] = [0, 0];
  function* batches(): Generator<Batch> {
    for (let first = 0, end; first < contest.games; first = end) {
      const size = spent > 0 ? Math.min(played, Math.ceil((BATCH_MS * played) / spent)) : 1;
      end = Math.min(contest.games, first + size);
      yield { ...contest, first, end, keepsRecords: file !== undefined };
    }
  }
  await runInOrder(PLAY_GAMES, batches(), ({ victors, records, milliseconds }) => {
    for (const victor of victors) if (victor !== null) wins[victor]++;
    if (file !== undefined) writeFileSync(file, records);
    played += victors.length;
    spent += milliseconds;
    progress.add(victors.length);
  }).finally(() => progress.clear());
  return wins;
}

export async function arena(game: GameId, bots: string[], options: ArenaOptions): Promise<void> {
  const { games, seed = freshSeed(), records: file } = options;
  const contest = { game, bots, games, seed, houseRules: rulesOf(game, options) };
  checkSeatCount(game, bots.length, contest.houseRules);
  for (const name of bots) findBot(game, name, contest.houseRules, bots.length);

  const start = performance.now();
  const playInto = (draft: string): Promise<number[]> => {
    const records = openSync(draft, 'w');
    return playContest(contest, records).finally(() => closeSync(records));
  };
  const wins = await (file === undefined ? playContest(contest) : buildWhole(file, playInto));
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
