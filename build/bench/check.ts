// This benchmark compares the time of `check` with the time that a correct program takes alone on the same answers.
import { spawnSync } from 'node:child_process';
import { answersFor, CHECKED_GAMES } from '../../engine/games/checks.ts';
import { fail } from '../setup/run.ts';
import { interleaved, milliseconds, report } from './measure.ts';

const GAMES = 10;
const SEED = 'bench';
const LAUNCHER = 'out/hook-and-dice.js';

function runNode(args: string[], input = ''): void {
  if (spawnSync(process.execPath, args, { input, maxBuffer: Infinity }).status !== 0) fail(`${args.join(' ')} failed.`);
}

export async function benchCheck(): Promise<void> {
  for (const game of CHECKED_GAMES) {
    const program = `engine/games/${game}/check/fixtures/program.mjs`;
    const inputs = Array.from({ length: GAMES }, (_, index) => answersFor(game, SEED, index + 1).join('\n'));
    const command = [LAUNCHER, 'check', game, `--games=${GAMES}`, `--seed=${SEED}`, '--', process.execPath, program];
    const [alone, checked] = await interleaved(7, [
      () => milliseconds(() => inputs.forEach((input) => runNode([program], input))),
      () => milliseconds(() => runNode(command)),
    ]);
    report(`${game}, ten games of the program alone`, alone, 'ms');
    report(`${game}, ten games checked`, checked, `ms (at most ${Math.round(2 * alone + 1000)}: twice, and a second)`);
  }
}
