import { existsSync } from 'node:fs';
import { findBot } from '../../engine/arena.ts';
import { askBot, chanceStep } from '../../engine/bot.ts';
import { Chance } from '../../engine/chance.ts';
import type { GameId } from '../../engine/definition.ts';
import type { TableGame } from '../../engine/game.ts';
import { answer, fits, isChoice, type Choice } from '../../engine/prompt.ts';
import { createGame, writeRecord } from '../../engine/record.ts';
import { formatStep, parseStep, type Step } from '../../engine/step.ts';
import { narrate } from '../../engine/transcript.ts';
import { linesOf, textOrNothing, type Line } from '../files/text.ts';
import { checkWritable, writeWhole } from '../files/write.ts';
import { freshSeed } from '../seed.ts';
import { print } from './output.ts';
import { setUp, type PlayOptions } from './play-setup.ts';
import { report } from './report.ts';

const COMPUTER_SEAT = 1;
const DEFAULT_OPPONENT: Partial<Record<GameId, string>> = { casino: 'steady' };
/** The shell's convention: 128 and the signal's number. */
const EXIT_STATUS = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 };

function readAnswer(line: Line, choice: Choice): Step | undefined {
  const typed = (textOrNothing(line) ?? '').normalize('NFKC').trim().toLowerCase();
  const step =
    typed === 'y' || typed === 'n' ? answer(choice, typed === 'y') : parseStep(`bet ${typed.replace(/^\$/, '')}`);
  return step && fits(step, choice) ? step : undefined;
}

/** Asks again until it gets an answer. Gives nothing at the end of input. */
async function askPerson(lines: AsyncIterator<Line>, game: TableGame, choice: Choice): Promise<Step | undefined> {
  for (let line = await lines.next(); !line.done; line = await lines.next()) {
    const step = readAnswer(line.value, choice);
    if (step) return step;
    await print(`${game.ask(choice)}\n`);
  }
  return undefined;
}

/** Saves however the process ends. A file that is already there gives way only to a game that was really played. */
function keepSaved(file: string, text: () => string, wasPlayed: () => boolean): void {
  checkWritable(file);
  process.on('exit', () => {
    try {
      if (wasPlayed() || !existsSync(file)) writeWhole(file, text());
    } catch (error) {
      report(error);
    }
  });
}

export async function play(id: GameId, options: PlayOptions): Promise<void> {
  const chance = new Chance(options.seed ?? freshSeed());
  const record = await setUp(id, options, chance.seed);
  const opponent = options.opponent ?? DEFAULT_OPPONENT[id];
  const bot = opponent === undefined ? undefined : findBot(id, opponent);
  const game = createGame(record);
  const opening = narrate(game, (witness) => game.start(witness));

  let answered = false;
  const isOver = (): boolean => game.prompt.kind === 'over';
  if (options.save !== undefined)
    keepSaved(
      options.save,
      () => writeRecord(record, isOver()),
      () => answered || isOver(),
    );
  for (const [signal, status] of Object.entries(EXIT_STATUS)) process.on(signal, () => process.exit(status));
  const lines = linesOf(process.stdin);

  await print(opening);
  for (let { prompt } = game; prompt.kind !== 'over'; { prompt } = game) {
    let step: Step | undefined;
    if (!isChoice(prompt)) step = chanceStep(game, chance);
    else if (bot && prompt.seat === COMPUTER_SEAT) step = askBot(bot, prompt, game, chance);
    else {
      step = await askPerson(lines, game, prompt);
      answered ||= step !== undefined;
    }
    if (!step) break;
    record.steps.push(formatStep(step));
    await print(narrate(game, game.apply.bind(game, step)));
  }
  process.stdin.destroy();
}
