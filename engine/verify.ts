import { Chance, hashSeed } from './chance.ts';
import { newRecord, replay, type GameRecord } from './record.ts';
import { Refusal } from './refusal.ts';
import { parseStep } from './step.ts';

/** How many of each were derived again. */
export interface Verified {
  cards: number;
  prices: number;
  dice: number;
}

function compare<T>(code: string, found: readonly T[], expected: readonly T[], firstNumber: number): number {
  const index = found.findIndex((value, at) => value !== expected[at]);
  if (index >= 0)
    throw new Refusal(code, {
      number: index + firstNumber,
      found: String(found[index]),
      expected: String(expected[index]),
    });
  return found.filter((value) => value !== null).length;
}

/** Derives every card, price and die from the seed, and refuses the first that differs. */
export function verify(record: GameRecord): Verified {
  const { seed, seedSha256, setup } = record;
  if (seed === undefined) throw new Refusal('noSeed');
  if (seedSha256 !== undefined && seedSha256 !== hashSeed(seed)) throw new Refusal('alteredSeed');

  const fair = newRecord(record.game, record.players, seed, record.houseRules).setup;
  const cards = compare('alteredCard', setup?.deck ?? [], fair?.deck ?? [], 1);
  const prices = compare('alteredPrice', setup?.prices ?? [], fair?.prices ?? [], 0);

  // The dice come before the replay: an altered one makes later steps illegal, and those are not the cause.
  const chance = new Chance(seed);
  let dice = 0;
  record.steps.forEach((text, index) => {
    const step = parseStep(text);
    if (step?.kind !== 'roll') return;
    const expected = chance.die(dice++);
    if (step.face !== expected)
      throw new Refusal('alteredDie', { number: dice, step: index + 1, found: step.face, expected });
  });
  replay(record);
  return { cards, prices, dice };
}
