import { z } from 'zod';
import { GAME_IDS, GAMES, type GameId } from '../games.ts';
import type { FaultCode } from './fault-codes.ts';
import { readHouseRules } from './house-rules.ts';
import { RECORD_FORMAT, RECORD_VERSION, type GameRecord } from './record.ts';
import { quote, Refusal, type Params } from './refusal.ts';

export const RECORD_LIMITS = { bytes: 16 * 1024 * 1024, steps: 200_000, nameLength: 40 } as const;
const LONGEST_TYPED_SEED = 100;

const keyword = z.string().normalize('NFKC').trim().toLowerCase();
const fields = z.record(z.string(), z.unknown());

/** A name keeps to one line, since the text output and the log are read by the line. */
const playerName = z
  .string()
  .trim()
  .refine((name) => name !== '' && [...name].length <= RECORD_LIMITS.nameLength && !/\p{Cc}/u.test(name));

// Another program may use these names for something else, and the game does not depend on them.
const extras = z.object({
  computers: z.array(z.string().max(40).nullable()).max(52).optional().catch(undefined),
  seed: z.string().min(1).max(200).optional().catch(undefined),
  seedSha256: keyword.max(64).optional().catch(undefined),
  date: z.iso.datetime({ offset: true }).optional().catch(undefined),
});

function read<T>(schema: z.ZodType<T>, value: unknown, code: FaultCode, params: Params = {}): T {
  const parsed = schema.safeParse(value);
  if (!parsed.success) throw new Refusal(code, { value: quote(value), ...params });
  return parsed.data;
}

export function readName(written: unknown): string {
  return read(playerName, written, 'name');
}

export function checkSeatCount(game: GameId, count: number): void {
  const { seatCounts, refuseSeats } = GAMES[game];
  if (seatCounts.includes(count)) return;
  throw refuseSeats?.(count) ?? new Refusal('seats', { count, allowed: seatCounts.join(', ') });
}

function readPlayers(game: GameId, written: unknown): string[] {
  if (!Array.isArray(written)) throw new Refusal('recordPlayers');
  checkSeatCount(game, written.length);
  return written.map(readName);
}

/** A seed as a person types it. The same letters give the same game, whatever the keyboard. */
export function readSeed(typed: string): string {
  const seed = typed.normalize('NFKC').trim();
  if (seed === '' || seed.length > LONGEST_TYPED_SEED) throw new Refusal('seed', { limit: LONGEST_TYPED_SEED });
  return seed;
}

function readSteps(written: unknown): string[] {
  if (!Array.isArray(written)) throw new Refusal('recordSteps');
  if (written.length > RECORD_LIMITS.steps) throw new Refusal('tooManySteps', { limit: RECORD_LIMITS.steps });
  // Anything but text is then refused by the game, with its number and what was awaited.
  return written.map((step) => (typeof step === 'string' ? step : quote(step)));
}

function checkVersion(version: unknown): void {
  if (version === RECORD_VERSION) return;
  const newer = typeof version === 'number' && version > RECORD_VERSION;
  throw new Refusal(newer ? 'recordNewer' : 'recordVersion', { value: quote(version) });
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    // The parser's own message is in English, and quotes the file.
    const position = /at position (\d+)/.exec((error as SyntaxError).message)?.[1];
    if (position === undefined) throw new Refusal('notJson');
    const lines = text.slice(0, Number(position)).split('\n');
    throw new Refusal('notJsonAt', { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 });
  }
}

/** Checks everything in a record but the legality of its steps, which takes a replay. */
export function readRecord(text: string): GameRecord {
  const written = read(fields, parseJson(text), 'notRecord');
  read(keyword.pipe(z.literal(RECORD_FORMAT)), written.format, 'notRecord');
  const missing = ['version', 'game'].find((field) => written[field] === undefined);
  if (missing) throw new Refusal('fieldMissing', { field: missing });
  checkVersion(written.version);
  const game = read(keyword.pipe(z.enum(GAME_IDS)), written.game, 'unknownGame', { known: GAME_IDS.join(', ') });
  return {
    format: RECORD_FORMAT,
    version: RECORD_VERSION,
    game,
    players: readPlayers(game, written.players),
    setup: GAMES[game].readSetup(fields.catch({}).parse(written.setup)),
    houseRules: readHouseRules(GAMES[game].houseRules, written.houseRules),
    ...extras.parse(written),
    steps: readSteps(written.steps),
  };
}
