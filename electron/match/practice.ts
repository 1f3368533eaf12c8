import { isChoice, type Prompt } from '../../engine/prompt.ts';
import { replay } from '../../engine/record.ts';
import { Refusal } from '../../engine/refusal.ts';
import type { Step } from '../../engine/step.ts';
import type { Seat } from '../contract.ts';
import { freshSeed } from '../seed.ts';
import type { Database } from '../storage/database.ts';
import { discardGame } from '../storage/games.ts';
import { loadGame, type StoredGame } from '../storage/load-game.ts';
import { storeRecord } from './new-game.ts';

/**
 * A copy of a game's first steps, to play on outside the statistics. It keeps the seed, and so the dice to come.
 * That shows the future of a game that is still on, so such a game is abandoned.
 */
function branch(db: Database, source: StoredGame, stepCount: number, seats = source.seats): number {
  const record = { ...source.record, date: undefined, steps: source.record.steps.slice(0, stepCount) };
  return db.transaction(() => {
    if (source.status === 'unfinished' && source.origin !== 'imported') discardGame(db, source.id);
    return storeRecord(db, record, seats, 'practice', source.seed ?? freshSeed());
  });
}

export function isPersonsChoice(step: Step, prompt: Prompt, seats: Seat[]): boolean {
  return step.kind !== 'quit' && isChoice(prompt) && !seats[prompt.seat].computer;
}

/** Goes back to just before a person's last choice. The copy has no standing orders, so that choice is asked again. */
export function undo(db: Database, gameId: number): number {
  const source = loadGame(db, gameId);
  let lastChoice: number | undefined;
  replay(source.record, {
    beforeStep(step, { prompt, stepCount }) {
      if (isPersonsChoice(step, prompt, source.seats)) lastChoice = stepCount;
    },
  });
  if (source.origin === 'imported' || lastChoice === undefined) throw new Refusal('nothingToUndo');
  return branch(db, source, lastChoice);
}

/** From any step of any game. The player takes the seat on turn, and in an imported game the expert takes a person's other one. */
export function playOnFrom(db: Database, gameId: number, step: number): number {
  const source = loadGame(db, gameId);
  const { mover } = replay({ ...source.record, steps: source.record.steps.slice(0, step) });
  const seats = source.seats.map((seat, index): Seat => {
    if (index === mover) return { ...seat, computer: null };
    return source.origin === 'imported' ? { ...seat, computer: seat.computer ?? 'octopus' } : seat;
  });
  return branch(db, source, step, seats);
}
