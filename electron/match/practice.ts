import { isChoice, type Choice, type Prompt } from '../../engine/prompt.ts';
import { replay, type GameRecord } from '../../engine/record.ts';
import { Refusal } from '../../engine/refusal.ts';
import { formatStep, type Step } from '../../engine/step.ts';
import type { Seat } from '../contract.ts';
import { freshSeed } from '../seed.ts';
import type { Database } from '../storage/database.ts';
import { discardGame } from '../storage/games.ts';
import { loadGame, type StoredGame } from '../storage/load-game.ts';
import { loadOrders, saveOrders } from '../storage/orders.ts';
import { storeRecord } from './new-game.ts';
import { stepByOrder } from './orders.ts';

function firstSteps({ record }: StoredGame, count: number): GameRecord {
  // Without the seed, the dice to come will not be those that its hash promised.
  return {
    ...record,
    date: undefined,
    seedSha256: record.seed && record.seedSha256,
    steps: record.steps.slice(0, count),
  };
}

/** A copy of a game's first steps, to play on outside the statistics. It keeps the seed, and so the dice to come. */
function branch(db: Database, source: StoredGame, stepCount: number, seats: Seat[]): number {
  return db.transaction(() => {
    // The copy shows the future of a game that counts, so that game cannot go on.
    if (source.origin === 'played') discardGame(db, source.id);
    return storeRecord(db, firstSteps(source, stepCount), seats, 'practice', source.seed ?? freshSeed());
  });
}

export function isPersonsChoice(step: Step, prompt: Prompt, seats: Seat[]): boolean {
  return step.kind !== 'quit' && isChoice(prompt) && !seats[prompt.seat].computer;
}

/** Goes back to the last choice that a person made by hand, or failing that by a standing order. */
export function undo(db: Database, gameId: number): number {
  const source = loadGame(db, gameId);
  const orders = loadOrders(db, gameId);
  const choices: { stepCount: number; choice: Choice; ordered: boolean }[] = [];
  replay(source.record, {
    beforeStep(step, { prompt, stepCount }) {
      if (!isChoice(prompt) || !isPersonsChoice(step, prompt, source.seats)) return;
      const order = stepByOrder(orders[prompt.seat][prompt.question], prompt, 0);
      choices.push({
        stepCount,
        choice: prompt,
        ordered: order !== undefined && formatStep(order) === formatStep(step),
      });
    },
  });
  const last = choices.findLast(({ ordered }) => !ordered) ?? choices.at(-1);
  if (source.origin === 'imported' || !last) throw new Refusal('nothingToUndo');

  // The question must be asked again, so it loses any order of its own.
  orders[last.choice.seat][last.choice.question] = undefined;
  return db.transaction(() => {
    const id = branch(db, source, last.stepCount, source.seats);
    orders.forEach((own, seat) => saveOrders(db, id, seat, own));
    if (source.origin === 'practice' && source.status === 'unfinished') discardGame(db, source.id);
    return id;
  });
}

/** From any step of any game. The player takes the seat on turn; if that was not theirs, the expert takes the other. */
export function playOnFrom(db: Database, gameId: number, step: number): number {
  const source = loadGame(db, gameId);
  const { mover } = replay(firstSteps(source, step));
  const borrowed = source.origin === 'imported' || source.seats[mover].computer !== null;
  const seats = source.seats.map((seat, index): Seat => {
    if (index === mover) return { ...seat, computer: null };
    return borrowed ? { ...seat, profileId: null, computer: seat.computer ?? 'octopus' } : seat;
  });
  return branch(db, source, step, seats);
}
