import * as z from 'zod/mini';
import type { FaultCode, GameId } from '../core/codes.ts';
import { seatCountsOf } from '../core/definition.ts';
import { readHouseRules, type HouseRules } from '../core/house-rules.ts';
import type { OptionalIfEmpty, ParamsOf } from '../core/messages.ts';
import { quote, Refusal, type Params } from '../core/refusal.ts';
import { listUpTo, textUpTo, wholeNumber } from '../core/schemas.ts';
import { GAME_IDS, GAMES } from '../games/index.ts';
import { parseJson } from './json.ts';
import { ifAnyPlayedOut, RECORD_FORMAT, RECORD_VERSION, type GameRecord } from './record.ts';

export const RECORD_LIMITS = { bytes: 16 * 1024 * 1024, steps: 200_000, nameLength: 40 } as const;
const LONGEST_TYPED_SEED = 100;

const keyword = z.string().check(z.normalize('NFKC'), z.trim(), z.toLowerCase());
const fields = z.record(z.string(), z.unknown());

/** A name may hold no control character, because a line break would corrupt the text output and the log. */
const playerName = z.string().check(
  z.trim(),
  z.refine((name) => name !== '' && [...name].length <= RECORD_LIMITS.nameLength && !/\p{Cc}/u.test(name)),
);

/** An invalid optional field is ignored: the game does not need it, and another program may use its name. */
function extra<T>(schema: z.ZodMiniType<T>): z.ZodMiniCatch<z.ZodMiniOptional<z.ZodMiniType<T>>> {
  return z.catch(z.optional(schema), undefined);
}

const extras = z.object({
  computers: extra(listUpTo(52, z.nullable(textUpTo(40)))),
  playedOutFrom: extra(listUpTo(52, z.nullable(wholeNumber(0)))),
  seed: extra(textUpTo(200).check(z.minLength(1))),
  seedSha256: extra(keyword.check(z.maxLength(64))),
  date: extra(z.iso.datetime({ offset: true })),
});

/** The refusal's message is also given the value that was refused. */
function read<T, Of extends Exclude<FaultCode, 'step'>>(
  schema: z.ZodMiniType<T>,
  value: unknown,
  code: Of,
  ...[params]: OptionalIfEmpty<Omit<ParamsOf<`fault.${Of}`>, 'value'>, Params>
): T {
  const parsed = schema.safeParse(value);
  if (!parsed.success) throw new Refusal({ code, params: { value: quote(value), ...params } });
  return parsed.data;
}

export function readName(written: unknown): string {
  return read(playerName, written, 'name', { limit: RECORD_LIMITS.nameLength });
}

export function checkSeatCount(game: GameId, count: number, rules: HouseRules | undefined): void {
  const allowed = seatCountsOf(GAMES[game], rules);
  if (allowed.includes(count)) return;
  throw GAMES[game].refuseSeats?.(count, rules ?? {}) ?? new Refusal('seats', { count, allowed });
}

function readPlayers(game: GameId, written: unknown, rules: HouseRules | undefined): string[] {
  if (!Array.isArray(written)) throw new Refusal('recordPlayers');
  checkSeatCount(game, written.length, rules);
  return written.map(readName);
}

/** Normalises a seed that a person typed, so that the same letters give the same game on any keyboard. */
export function readSeed(typed: string): string {
  const seed = typed.normalize('NFKC').trim();
  if (seed === '' || seed.length > LONGEST_TYPED_SEED) throw new Refusal('seed', { limit: LONGEST_TYPED_SEED });
  return seed;
}

// The app lets a game run to any length, so its own records are exempt from the limit on steps. They are recognised by
// having both `computers` and `date`.
function readSteps(written: unknown, { computers, date }: z.infer<typeof extras>): string[] {
  if (!Array.isArray(written)) throw new Refusal('recordSteps');
  if (written.length > RECORD_LIMITS.steps && !(computers && date))
    throw new Refusal('tooManySteps', { limit: RECORD_LIMITS.steps });
  // A step that is not a string is passed on as text, so the game refuses it with its number and what was due.
  const odd = written.findIndex((step) => typeof step !== 'string');
  return odd < 0 ? written : [...written.slice(0, odd), quote(written[odd])];
}

/** A mark is dropped if it cannot be true: in a game that is never played out, at a computer's seat or past the end. */
function readPlayedOut({ game, players, computers, playedOutFrom, steps }: GameRecord): GameRecord['playedOutFrom'] {
  if (!GAMES[game].play?.playOut) return undefined;
  return ifAnyPlayedOut(
    players.map((_, seat) => {
      const from = playedOutFrom?.[seat] ?? Infinity;
      return from <= steps.length && !computers?.[seat] ? from : null;
    }),
  );
}

function checkVersion(version: unknown): void {
  if (version === RECORD_VERSION) return;
  const newer = typeof version === 'number' && version > RECORD_VERSION;
  throw new Refusal(newer ? 'recordNewer' : 'recordVersion', { value: quote(version) });
}

/** Parses and validates a record. It does not check that the steps are legal, because that takes a replay. */
export function readRecord(text: string): GameRecord {
  const written = read(fields, parseJson(text), 'notRecord');
  read(z.pipe(keyword, z.literal(RECORD_FORMAT)), written.format, 'notRecord');
  const missing = ['version', 'game'].find((field) => written[field] === undefined);
  if (missing) throw new Refusal('fieldMissing', { field: missing });
  checkVersion(written.version);
  const game = read(z.pipe(keyword, z.enum(GAME_IDS)), written.game, 'unknownGame', { known: GAME_IDS });
  const given = extras.parse(written);
  const houseRules = readHouseRules(GAMES[game].houseRules, written.houseRules);
  const record: GameRecord = {
    format: RECORD_FORMAT,
    version: RECORD_VERSION,
    game,
    players: readPlayers(game, written.players, houseRules),
    setup: GAMES[game].readSetup(fields.safeParse(written.setup).data ?? {}),
    houseRules,
    ...given,
    steps: readSteps(written.steps, given),
  };
  return { ...record, playedOutFrom: readPlayedOut(record) };
}
