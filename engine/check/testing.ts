import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { scratchFile } from '../../electron/testing.ts';
import { SeededRandom } from '../core/random.ts';
import { CHECKS } from '../games/checks.ts';
import { CheckReport } from './report.ts';

/** `edits` alternates old text and new. */
export function edited(source, edits) {
  for (let at = 0; at < edits.length; at += 2) {
    if (!source.includes(edits[at])) throw new Error(`The program has no ${edits[at]}`);
    source = source.replace(edits[at], () => edits[at + 1]);
  }
  return source;
}

/** Writes an edited copy of a game's correct program, and returns its path. */
export function programFile(game, ...edits) {
  const source = readFileSync(new URL(`../games/${game}/check/fixtures/program.mjs`, import.meta.url), 'utf8');
  return scratchFile('program.mjs', edited(source, edits));
}

export const testAnswers = (game, number = 1) => CHECKS[game].answers(number, new SeededRandom('test').draws('seat-0'));

export function outputOf(file, answers, args = []) {
  const input = answers.join('\n');
  return spawnSync(process.execPath, [file, ...args], { input, encoding: 'utf8', maxBuffer: 2 ** 27 }).stdout;
}

export function reportOn(game, output, answers = [], ending = { kind: 'exit' }) {
  const report = new CheckReport(CHECKS[game]);
  report.addGame({ output: output ? [output] : [], ending }, answers);
  const { rules, text, findings, notes, unreached } = report;
  return { rules, text, findings, notes, unreached };
}

/** Finds the first line at which two outputs differ, so that a test knows where a fault is without asking the check. */
export function firstDifference(right, wrong) {
  const [ours, theirs] = [right, wrong].map((text) => text.split('\n'));
  const index = ours.findIndex((line, at) => line !== theirs[at]);
  if (index < 0 || wrong === '') throw new Error('The fault never shows in this game');
  return index + 1;
}

export const lineOf = (output, number) => output.split('\n')[number - 1];
