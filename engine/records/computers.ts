// A computer's seat is a character and, for the Otter, a rating. Records and the command line write that as `otter-1640`.
import { otterOf, rangeOf, type OtterRange } from '../coach/otter.ts';
import { OPPONENTS, type Bot, type Character } from '../core/bot.ts';
import type { GameId } from '../core/codes.ts';
import type { Evaluator } from '../core/evaluator.ts';
import type { HouseRules } from '../core/house-rules.ts';
import { Refusal } from '../core/refusal.ts';
import { GAMES } from '../games/index.ts';

/** A Setting is what decides whether the coach, and so the Otter, knows a table. */
export interface Setting {
  game: GameId;
  houseRules?: HouseRules;
  seatCount: number;
}

export interface Computer {
  computer: Character | null;
  /** Only the Otter has a strength, which is the rating that it plays at. */
  strength?: number;
}

const coachAt = ({ game, houseRules = {}, seatCount }: Setting): Evaluator | undefined =>
  GAMES[game].play?.evaluator(houseRules, seatCount);

/** Returns the ratings that the Otter can play at, or undefined if it does not play at such a table. */
export function otterRange(setting: Setting): OtterRange | undefined {
  const coach = coachAt(setting);
  return coach && rangeOf(coach);
}

export function otterPlays(setting: Setting, strength: number): boolean {
  const range = otterRange(setting);
  return range !== undefined && strength >= range.least && strength <= range.most;
}

export function checkOtter(setting: Setting, strength: number): void {
  if (otterPlays(setting, strength)) return;
  const range = otterRange(setting);
  throw range ? new Refusal('otterRange', { ...range }) : new Refusal('otterNeedsCoach');
}

export function otterAt(setting: Setting, strength: number): Bot {
  const coach = coachAt(setting);
  if (!coach) throw new Refusal('otterNeedsCoach');
  return otterOf(coach, strength);
}

export const writeComputer = ({ computer, strength }: Computer): string | null =>
  computer === 'otter' ? `otter-${strength}` : computer;

/** A name that is no character's, such as one that another program wrote, stands for a person. */
export function readComputer(name: string | null | undefined): Computer {
  const digits = /^otter-(\d+)$/.exec(name ?? '')?.[1];
  if (digits) return { computer: 'otter', strength: Number(digits) };
  return { computer: OPPONENTS.find((opponent) => opponent === name) ?? null };
}

/** Reads a seat of a record from elsewhere. An Otter that could not have played there is not believed. */
export function computerIn(
  record: { game: GameId; houseRules?: HouseRules; players: string[]; computers?: (string | null)[] },
  seat: number,
): Computer {
  const read = readComputer(record.computers?.[seat]);
  const isPossible =
    read.strength === undefined || otterPlays({ ...record, seatCount: record.players.length }, read.strength);
  return isPossible ? read : { computer: null };
}
