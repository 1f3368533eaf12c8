import { readFileSync } from 'node:fs';
import { askBot } from './core/bot.ts';
import { SeededRandom } from './core/random.ts';
import { formatStep } from './core/step.ts';
import { runTurns } from './core/turns.ts';
import { findBot } from './records/arena.ts';
import { newRecord, replay } from './records/record.ts';

export function cases(name) {
  const text = readFileSync(new URL(`conformance/${name}.jsonl`, import.meta.url), 'utf8');
  return text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

/** A game after these steps, written as one comma-separated line. */
export function position(game, steps = '', changes = {}) {
  return replay({ ...newRecord(game, ['A', 'B'], 'test'), steps: steps ? steps.split(', ') : [], ...changes });
}

export function faultOf(body) {
  try {
    body();
  } catch (error) {
    if (error.fault) return error.fault;
    throw error;
  }
  throw new Error('Nothing was refused');
}

/** Games of a bot of the test's own against a named one, from each seat in turn. */
export function pupilGames(id, pupil, rival, games, houseRules) {
  return Array.from({ length: games }, (_, number) => {
    const [random, seat] = [new SeededRandom(`pupil ${number}`), number % 2];
    const record = newRecord(id, ['A', 'B'], random.seed, houseRules);
    const game = replay(record);
    const choose = (choice) => askBot(choice.seat === seat ? pupil : findBot(id, rival), choice, game, random);
    const take = (step) => {
      record.steps.push(formatStep(game.notation, step));
      game.apply(step);
    };
    runTurns(game, { random, choose, take });
    return { record, seat, won: game.prompt.winner === seat };
  });
}

export function winRate(...table) {
  const games = pupilGames(...table);
  return games.filter(({ won }) => won).length / games.length;
}
