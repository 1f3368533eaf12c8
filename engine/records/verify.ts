import { SeededRandom, hashSeed } from '../core/random.ts';
import { Refusal } from '../core/refusal.ts';
import { isRoll, parseStep } from '../core/step.ts';
import { GAMES } from '../games/index.ts';
import { newRecord, replay, type GameRecord } from './record.ts';

export interface Verified {
  cards: number;
  prices: number;
  dice: number;
}

/** Derives every card, price and die from the seed, and refuses the record at the first one that differs. */
export function verify(record: GameRecord): Verified {
  const { seed, seedSha256, setup } = record;
  if (seed === undefined) throw new Refusal('noSeed');
  if (seedSha256 !== undefined && seedSha256 !== hashSeed(seed)) throw new Refusal('alteredSeed');

  const fair = newRecord(record.game, record.players, seed, record.houseRules).setup;
  const { checkSetup, notation } = GAMES[record.game];
  const { cards = 0, prices = 0 } = checkSetup?.(setup, fair) ?? {};

  // Dice are checked before the replay, since an altered die makes later steps illegal and they would be blamed.
  const random = new SeededRandom(seed);
  let dice = 0;
  record.steps.forEach((text, index) => {
    const step = parseStep(notation, text);
    if (!step || !isRoll(step)) return;
    const expected = random.die(dice++);
    if (step.face === expected) return;
    // A wrong die may only result from an earlier mistyped or missing step, so earlier steps are replayed first.
    replay({ ...record, steps: record.steps.slice(0, index) });
    throw new Refusal('alteredDie', { number: dice, step: index + 1, found: step.face, expected });
  });
  replay(record);
  return { cards, prices, dice };
}

/** If `body` refuses a step and the seed shows that a die was altered, that die is reported as the cause. */
export function blamingAlteredDice<T>(record: GameRecord, body: () => T): T {
  try {
    return body();
  } catch (error) {
    if (error instanceof Refusal && record.seed !== undefined) verify(record);
    throw error;
  }
}
