// A game as a short code to pass to a friend. Codes live on in messages, so the layout never changes.
import { fromBase32crockford, toBase32crockford } from '@exodus/bytes/base32.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import { GAME_IDS, GAMES, type GameId } from '../games.ts';
import { readHouseRules, type HouseRules } from './house-rules.ts';
import { OPPONENTS } from './opponents.ts';
import { checkSeatCount } from './read-record.ts';
import { Refusal } from './refusal.ts';

/** `player` is the seat of whoever takes the challenge up. */
const SITTERS = ['player', 'guest', ...OPPONENTS] as const;

export interface Challenge {
  game: GameId;
  houseRules?: HouseRules;
  seats: (typeof SITTERS)[number][];
  seed: string;
}

const SEED_BYTES = 16;
const CHECK_BYTES = 3;
const CHARACTERS_IN_A_GROUP = 5;

/** A word that someone chose would not fit. */
export const fitsCode = (seed: string): boolean => /^[\da-f]{32}$/.test(seed);

const checksum = (body: Uint8Array): string => bytesToHex(sha256(body).subarray(0, CHECK_BYTES));

/** The seed, the game, the number of seats, a byte a seat, three bytes for each house rule that is on, and a checksum. */
export function writeChallenge({ game, houseRules = {}, seats, seed }: Challenge): string {
  const rules = Object.keys(GAMES[game].houseRules).flatMap((name, index) => {
    const value = Number(houseRules[name] ?? 0);
    return value > 0 ? [index, value >> 8, value & 0xff] : [];
  });
  const sitters = seats.map((sitter) => SITTERS.indexOf(sitter));
  const body = Uint8Array.of(...hexToBytes(seed), GAME_IDS.indexOf(game), seats.length, ...sitters, ...rules);
  const text = toBase32crockford(Uint8Array.of(...body, ...hexToBytes(checksum(body))));
  return text.replace(new RegExp(`.{${CHARACTERS_IN_A_GROUP}}(?=.)`, 'g'), '$&-');
}

function checkedBody(typed: string): Uint8Array {
  const text = typed.normalize('NFKC').replace(/[\s\p{P}\p{Default_Ignorable_Code_Point}]/gu, '');
  try {
    const bytes = fromBase32crockford(text.toUpperCase());
    const body = bytes.subarray(0, -CHECK_BYTES);
    if (body.length > SEED_BYTES && checksum(body) === bytesToHex(bytes.subarray(-CHECK_BYTES))) return body;
  } catch {
    // A character that no code has is one more way to mistype it.
  }
  throw new Refusal('challengeMistyped');
}

/** What a sound code names, and this release lacks, comes from a later one. */
function known<Item>(items: readonly Item[], index: number): Item {
  if (index < items.length) return items[index];
  throw new Refusal('challengeNewer');
}

export function readChallenge(typed: string): Challenge {
  const body = checkedBody(typed);
  const [gameIndex, seatCount, ...rest] = body.subarray(SEED_BYTES);
  const game = known(GAME_IDS, gameIndex);
  const seats = rest.splice(0, seatCount).map((index) => known(SITTERS, index));
  checkSeatCount(game, seats.length);
  const rules: HouseRules = {};
  while (rest.length > 0) {
    const [index, high, low] = rest.splice(0, 3);
    const [name, { kind }] = known(Object.entries(GAMES[game].houseRules), index);
    rules[name] = kind === 'switch' || (high << 8) + low;
  }
  const seed = bytesToHex(body.subarray(0, SEED_BYTES));
  return { game, houseRules: readHouseRules(GAMES[game].houseRules, rules), seats, seed };
}
