// This benchmark times each command, as npm installs it and as a package has it, beside its work alone: the engine's
// calls on one thread of a warm process, with nothing read or printed.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { GameId } from '../../engine/core/codes.ts';
import { variantOf } from '../../engine/core/variants.ts';
import { CHECKED_GAMES } from '../../engine/games/checks.ts';
import { GAME_IDS, GAMES } from '../../engine/games/index.ts';
import { arenaGame } from '../../engine/records/arena.ts';
import { briefReview, explainedReview } from '../../engine/records/explained-review.ts';
import { replay, writeRecord, type GameRecord } from '../../engine/records/record.ts';
import { transcript } from '../../engine/records/transcript.ts';
import { verify } from '../../engine/records/verify.ts';
import { PACKAGED_COMMAND } from '../package/unpacked.ts';
import { fail, run } from '../setup/run.ts';
import { gamesOr, interleaved, milliseconds, report, scratchFolder, SEED } from './measure.ts';

const MANY = gamesOr(10_000);
/** Grading a game takes hundreds of times as long as replaying it, so by default fewer games are graded. */
const MANY_REVIEWS = Number(process.env.REVIEWS ?? Math.ceil(MANY / 400));
const ROUNDS_FOR_ONE = MANY < 1000 ? 1 : 5;

const INSTALLS = { npm: [process.execPath, resolve('out/hook-and-dice.js')], package: [PACKAGED_COMMAND] };

async function timeCommand([program, ...args]: string[]): Promise<number> {
  // Windows starts a batch file only through its shell.
  const shell = program.endsWith('.cmd');
  const [file, ...words] = [program, ...args].map((word) => (shell ? `"${word}"` : word));
  const start = performance.now();
  const child = spawn(file, words, { stdio: ['ignore', 'pipe', 'inherit'], shell });
  child.stdout.resume();
  const [status] = (await once(child, 'close')) as [number | null];
  if (status !== 0) fail(`${args.join(' ')} failed.`);
  return performance.now() - start;
}

async function measure(what: string, args: string[], rounds: number, work?: () => unknown): Promise<void> {
  const [npm, packaged, alone] = await interleaved(rounds, [
    ...Object.values(INSTALLS).map((install) => () => timeCommand([...install, ...args])),
    ...(work ? [() => milliseconds(work)] : []),
  ]);
  const whole = (time: number): string => Math.round(time).toLocaleString('en');
  report(what, npm, `ms by npm, ${whole(packaged)} packaged${work ? `, ${whole(alone)} for the work alone` : ''}`);
}

const WORK: Record<string, (record: GameRecord) => unknown> = {
  replay,
  verify,
  transcript: (record) => [...transcript(record)],
  review: briefReview,
  'review --json': explainedReview,
};

/** The game is the last in the registry that has a usual opponent, unless `GAME` names another. */
function contest(): { game: GameId; bots: string[] } {
  const playable = GAME_IDS.filter((id) => GAMES[id].play?.usualOpponent);
  const game = playable.findLast((id) => id === (process.env.GAME ?? id)) ?? fail(`GAME is one of ${playable.join()}.`);
  return { game, bots: [GAMES[game].play?.usualOpponent ?? 'random', 'random'] };
}

/** These games have nothing to grade, so reviewing many of them shows what each record costs besides. */
function gamesWithoutChoices(count: number): GameRecord[] {
  const game = GAME_IDS.find((id) => !GAMES[id].play?.bots) ?? fail('Every game has choices.');
  const rules = variantOf(GAMES[game])?.rules;
  return Array.from({ length: count }, (_, index) => arenaGame(game, ['A', 'B'], SEED, index, rules).record);
}

export async function benchCommands(): Promise<void> {
  run(process.execPath, ['build/package/main.ts', '--unpacked'], { stdio: ['ignore', 'ignore', 'inherit'] });
  const { game, bots } = contest();
  const playGames = (count: number): GameRecord[] =>
    Array.from({ length: count }, (_, index) => arenaGame(game, bots, SEED, index).record);
  const all = playGames(Math.max(MANY, MANY_REVIEWS));
  const ungraded = gamesWithoutChoices(MANY);
  const file = join(scratchFolder(), 'games.jsonl');
  const roundsFor = (count: number): number => (count === 1 ? ROUNDS_FOR_ONE : 1);

  await measure('--version', ['--version'], ROUNDS_FOR_ONE);
  for (const [command, work] of Object.entries(WORK)) {
    work(all[0]);
    const batches = command.startsWith('review') ? [all.slice(0, MANY_REVIEWS), ungraded] : [all.slice(0, MANY)];
    for (const records of [all.slice(0, 1), ...batches]) {
      const count = records.length;
      writeFileSync(file, records.map((record) => writeRecord(record, true)).join(''));
      await measure(`${command}, ${count} of ${records[0].game}`, [...command.split(' '), file], roundsFor(count), () =>
        records.forEach((record) => work(record)),
      );
    }
  }
  for (const count of [1, MANY]) {
    const args = ['arena', game, ...bots, `--seed=${SEED}`, `--games=${count}`];
    await measure(`arena, ${count} of ${game}`, args, roundsFor(count), () => playGames(count));
  }
  await measure(`play ${game}, to the first question`, ['play', game, `--seed=${SEED}`], ROUNDS_FOR_ONE);
  for (const checked of CHECKED_GAMES) {
    const program = [process.execPath, `engine/games/${checked}/check/fixtures/program.mjs`];
    await measure(`check ${checked}, one game`, ['check', checked, '--games=1', '--', ...program], ROUNDS_FOR_ONE);
  }
}
