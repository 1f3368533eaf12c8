import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { formatCount } from '../../engine/check/remarks.ts';
import { CheckReport, USUAL_GAMES, type GameRemark, type Run } from '../../engine/check/report.ts';
import { Refusal } from '../../engine/core/refusal.ts';
import { answersFor, CHECKS, type CheckedGame } from '../../engine/games/checks.ts';
import { withFile } from '../files/faults.ts';
import { exitOnSignals, print, printable } from './output.ts';
import { runProgram } from './run-program.ts';

interface CheckOptions {
  games?: number;
  seed: string;
  timeout: number;
  save?: string;
  json?: boolean;
}

const MOST_GAMES = 100;
const MOST_MS = 30_000;

/** Says whether to play another game when no number of games was given. `elapsed` is in milliseconds. */
export function playsOn(game: CheckedGame, { games, finished, unreached }: CheckReport, elapsed: number): boolean {
  if (games < USUAL_GAMES) return true;
  // A program that has not finished one game is stopped by the same fault each time.
  const mayReachMore = CHECKS[game].needsLuck === true && finished && unreached.length > 0;
  return mayReachMore && games < MOST_GAMES && elapsed < MOST_MS;
}

function saveGame(folder: string, number: number, input: string, { output }: Run): void {
  withFile(folder, () => {
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, `${number}.in`), input);
    writeFileSync(join(folder, `${number}.out`), output.join(''));
  });
}

function refuseMissingDriver(error: unknown): never {
  const isMissing = error instanceof Refusal && error.fault.code === 'noProgram';
  throw isMissing ? new Refusal('noDriver', { value: String(error.fault.params.value) }) : error;
}

async function checkProgram(game: CheckedGame, command: string[], options: CheckOptions): Promise<CheckReport> {
  const verdict = new CheckReport(CHECKS[game]);
  const driver = command.length === 0 ? CHECKS[game].driver : undefined;
  const start = performance.now();
  while (options.games ? verdict.games < options.games : playsOn(game, verdict, performance.now() - start)) {
    const number = verdict.games + 1;
    const answers = answersFor(game, options.seed, number, verdict.experience);
    const input = (driver?.source ?? '') + answers.map((answer) => `${answer}\n`).join('');
    const running = runProgram(driver?.command ?? command, input, options.timeout);
    const run = await (driver ? running.catch(refuseMissingDriver) : running);
    if (options.save !== undefined) saveGame(options.save, number, input, run);
    verdict.addGame(run, answers);
    // Checking stops after a timeout or a flood of output, because each further game could hit the same limit.
    if (run.ending.kind === 'timeout' || run.ending.kind === 'flood') break;
  }
  return verdict;
}

/** Control characters in the message are escaped, so that it is safe to print even after the JSON has been parsed. */
function jsonOf({ level, game, line, message, times }: GameRemark): object {
  const about = level === 'note' ? undefined : level;
  return { about, game, line, message: message.replace(/[^\n]+/g, printable), times };
}

function formatRemarks(heading: string, remarks: GameRemark[]): string[] {
  const lines = remarks.flatMap(({ game, line, message, times }, index) => {
    const [first, ...quoted] = message.split('\n');
    return [
      ...(game === remarks[index - 1]?.game ? [] : [`  Game ${game}`]),
      `    Line ${line}: ${first}${times > 1 ? ` (${formatCount(times, 'time')})` : ''}`,
      ...quoted.map((text) => `      | ${text}`),
    ];
  });
  return [heading, ...lines];
}

function summaryOf({ rules, text, began }: CheckReport): string {
  if (!began) return 'No game was found in the output.';
  if (rules)
    return text ? 'The program follows the rules and the text.' : 'The rules are right. Only the text is wrong.';
  return `The program fails on the rules${text ? '. Its text is right as far as it was followed' : ' and on the text'}.`;
}

function formatVerdict(verdict: CheckReport, seed: string): string {
  const { rules, text, began, findings, notes, unreached, games } = verdict;
  const about = (level: string): GameRemark[] => findings.filter((finding) => finding.level === level);
  const lines = [
    ...formatRemarks(`Rules: ${rules ? 'pass' : 'FAIL'}`, about('rules')),
    ...formatRemarks(`Text: ${text ? 'pass' : began ? 'FAIL' : 'not checked'}`, about('text')),
    ...(notes.length > 0 ? formatRemarks('Notes, which fail nothing:', notes) : []),
    ...(began && unreached.length > 0 ? [`Not reached, so not checked: ${unreached.join('; ')}.`] : []),
    `${formatCount(games, 'game')} with seed ${printable(seed)}. ${summaryOf(verdict)}`,
  ];
  return `${lines.join('\n')}\n`;
}

export async function check(
  game: CheckedGame,
  command: string[],
  options: CheckOptions,
  parser: Command,
): Promise<void> {
  if (command.length === 0 && !CHECKS[game].driver) parser.error("error: missing required argument 'command'");
  exitOnSignals();
  const verdict = await checkProgram(game, command, options);
  const { rules, text, games, unreached } = verdict;
  const { seed } = options;
  if (!rules || !text) process.exitCode = 1;
  if (!options.json) return print(formatVerdict(verdict, seed));
  const [findings, notes] = [verdict.findings, verdict.notes].map((remarks) => remarks.map(jsonOf));
  await print(`${JSON.stringify({ game, seed, games, rules, text, findings, notes, unreached })}\n`);
}
