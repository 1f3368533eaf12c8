import { readFileSync } from 'node:fs';
import { findBot } from './core/arena.ts';
import { askBot } from './core/bot.ts';
import { Chance } from './core/chance.ts';
import { newRecord, replay } from './core/record.ts';
import { playOn } from './core/turns.ts';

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

/** The share of games that a bot of the test's own wins against a named one, from each seat in turn. */
export function winRate(id, pupil, rival, games, houseRules) {
  let wins = 0;
  for (let number = 0; number < games; number++) {
    const [chance, seat] = [new Chance(`pupil ${number}`), number % 2];
    const game = replay(newRecord(id, ['A', 'B'], chance.seed, houseRules));
    const choose = (choice) => askBot(choice.seat === seat ? pupil : findBot(id, rival), choice, game, chance);
    playOn(game, { chance, choose, take: (step) => game.apply(step) });
    if (game.prompt.winner === seat) wins++;
  }
  return wins / games;
}
