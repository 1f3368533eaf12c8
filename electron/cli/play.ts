import { writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { findBot } from '../../engine/arena.ts';
import { askBot, chanceStep } from '../../engine/bot.ts';
import { Chance } from '../../engine/chance.ts';
import type { GameId } from '../../engine/definition.ts';
import type { TableGame } from '../../engine/game.ts';
import { answer, fits, isChoice, type Choice } from '../../engine/prompt.ts';
import { createGame, writeRecord } from '../../engine/record.ts';
import { formatStep, parseStep, type Step } from '../../engine/step.ts';
import { narrate } from '../../engine/transcript.ts';
import { withFile } from '../files.ts';
import { freshSeed } from '../seed.ts';
import { print, withAssignmentError } from './output.ts';
import { setUp, type PlayOptions } from './play-setup.ts';
import { report } from './report.ts';

const COMPUTER_SEAT = 1;
const DEFAULT_OPPONENT: Partial<Record<GameId, string>> = { casino: 'steady' };
/** The shell's convention: 128 and the signal's number. */
const EXIT_STATUS = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 };

function readAnswer(line: string, choice: Choice): Step | undefined {
  const typed = line.normalize('NFKC').trim().toLowerCase();
  const step =
    typed === 'y' || typed === 'n' ? answer(choice, typed === 'y') : parseStep(`bet ${typed.replace(/^\$/, '')}`);
  return step && fits(step, choice) ? step : undefined;
}

/** Asks again until it gets an answer. Gives nothing at the end of input. */
async function askPerson(lines: AsyncIterator<string>, game: TableGame, choice: Choice): Promise<Step | undefined> {
  for (let line = await lines.next(); !line.done; line = await lines.next()) {
    const step = readAnswer(line.value, choice);
    if (step) return step;
    await print(`${game.ask(choice)}\n`);
  }
  return undefined;
}

/** Saves now, to fail before the game and not after it, and again however the process ends. */
function keepSaved(file: string, text: () => string): void {
  const save = (): void => withFile(file, () => writeFileSync(file, text()));
  save();
  process.on('exit', () => {
    try {
      save();
    } catch (error) {
      report(error);
    }
  });
}

export async function play(id: GameId, options: PlayOptions): Promise<void> {
  const chance = new Chance(options.seed ?? freshSeed());
  const record = withAssignmentError(() => setUp(id, options, chance.seed));
  const opponent = options.opponent ?? DEFAULT_OPPONENT[id];
  const bot = opponent === undefined ? undefined : findBot(id, opponent);
  const game = createGame(record);
  const opening = narrate(game, (witness) => game.start(witness));

  if (options.save !== undefined) keepSaved(options.save, () => writeRecord(record, game.prompt.kind === 'over'));
  for (const [signal, status] of Object.entries(EXIT_STATUS)) process.on(signal, () => process.exit(status));
  const input = createInterface({ input: process.stdin, crlfDelay: Infinity });
  const lines = input[Symbol.asyncIterator]();

  await print(opening);
  for (let { prompt } = game; prompt.kind !== 'over'; { prompt } = game) {
    let step: Step | undefined;
    if (!isChoice(prompt)) step = chanceStep(game, chance);
    else if (bot && prompt.seat === COMPUTER_SEAT) step = askBot(bot, prompt, game, chance);
    else step = await askPerson(lines, game, prompt);
    if (!step) break;
    record.steps.push(formatStep(step));
    await print(narrate(game, game.apply.bind(game, step)));
  }
  input.close();
  process.stdin.destroy();
}
