import { existsSync } from 'node:fs';
import { askBot } from '../../engine/core/bot.ts';
import type { GameId } from '../../engine/core/codes.ts';
import type { Play } from '../../engine/core/definition.ts';
import type { TableGame } from '../../engine/core/game.ts';
import { isChoice, isOver, type Choice } from '../../engine/core/prompt.ts';
import { SeededRandom } from '../../engine/core/random.ts';
import { formatStep, type Step } from '../../engine/core/step.ts';
import { runTurns, type Host } from '../../engine/core/turns.ts';
import { GAMES } from '../../engine/games/index.ts';
import { findBot } from '../../engine/records/arena.ts';
import { createGame, writeRecord } from '../../engine/records/record.ts';
import { narrate } from '../../engine/records/transcript.ts';
import { TextReader, textOrNothing } from '../files/text.ts';
import { checkWritable, writeWhole } from '../files/write.ts';
import { freshSeed } from '../play/seed.ts';
import { exitOnSignals, PIECE, print, report, t } from './output.ts';
import { setUp, type PlayOptions } from './play-setup.ts';

/** After this many wrong lines in a row, the input is taken to be the wrong file and not a person, so play stops. */
const MOST_WRONG_ANSWERS = 10_000;
const LONGEST_ANSWER = 1000;

/** Repeats the question until the input has a legal answer. The result is undefined if the input ends first. */
async function askPerson(input: TextReader, play: Play, game: TableGame, choice: Choice): Promise<Step | undefined> {
  for (let wrong = 0; wrong < MOST_WRONG_ANSWERS; wrong++) {
    const line = await input.line();
    if (!line) return undefined;
    const typed = (textOrNothing(line) ?? '').trim();
    const step =
      typed.length <= LONGEST_ANSWER && play.readAnswer(typed.normalize('NFKC').trim().toLowerCase(), choice);
    if (step && game.accepts(step)) return step;
    await print(`${game.ask?.(choice, choice.seat)}\n`);
  }
  console.error(t('fault.noAnswers', { limit: MOST_WRONG_ANSWERS }));
  process.exitCode = 1;
  return undefined;
}

/** Saves the game when the process exits. An existing file is overwritten only if the game was really played. */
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
  const random = new SeededRandom(options.seed ?? freshSeed());
  const record = await setUp(id, options, random.seed);
  const rules = GAMES[id].play;
  const opponent = options.opponent ?? rules?.usualOpponent;
  const bot = opponent === undefined ? undefined : findBot(id, opponent, record.houseRules, record.players.length);
  const isPerson = (seat: number): boolean => seat === 0 || !bot;
  const game = createGame(record);
  let text = narrate(game, (listener) => game.start(listener), isPerson);
  let answered = false;

  const { save } = options;
  if (save !== undefined)
    keepSaved(
      save,
      () => writeRecord(record, isOver(game.prompt)),
      () => answered || isOver(game.prompt),
    );
  exitOnSignals();
  const input = new TextReader(process.stdin);
  const host: Host = {
    random,
    choose: (choice) => (bot && !isPerson(choice.seat) ? askBot(bot, choice, game, random) : undefined),
    take(step) {
      record.steps.push(formatStep(game.notation, step));
      text += narrate(game, (listener) => game.apply(step, listener), isPerson);
    },
    pauses: () => text.length > PIECE,
  };

  for (;;) {
    runTurns(game, host);
    await print(text);
    text = '';
    const { prompt } = game;
    if (isOver(prompt)) break;
    if (!rules || !isChoice(prompt) || !isPerson(prompt.seat)) continue;
    const step = await askPerson(input, rules, game, prompt);
    if (!step) break;
    answered = true;
    host.take(step);
  }
  process.stdin.destroy();
}
