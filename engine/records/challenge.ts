// A challenge is a game as a short code to send to a friend. Old codes must keep working, so the layout is fixed.
import { fromBase32crockford, toBase32crockford } from '@exodus/bytes/base32.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import { CHARACTERS, type Character, type Revisions } from '../core/bot.ts';
import type { GameId } from '../core/codes.ts';
import { readHouseRules, type HouseRules } from '../core/house-rules.ts';
import { Refusal } from '../core/refusal.ts';
import { GAME_IDS, GAMES, revisionsOf } from '../games/index.ts';
import { otterPlays } from './computers.ts';
import { checkSeatCount } from './read-record.ts';

/** `player` marks the seat of the person who accepts the challenge. */
const OCCUPANTS = ['player', 'guest', ...CHARACTERS] as const;

const OUTCOMES = ['won', 'lost', 'drawn'] as const;

export interface Score {
  outcome: (typeof OUTCOMES)[number];
  /** `score` is the figure that the seat was ranked by, such as its money or its cards. */
  score: number;
  /** The accuracy runs from 0 to 1, and a code keeps it to the nearest hundredth. */
  accuracy: number | null;
  /** `aided` is true if the score was made with the coach's help, or in a copy of another game. */
  aided: boolean;
  /** `playedOut` is present only if a plain rule made the player's last moves. */
  playedOut?: true;
}

/** A challenge is won by the better result or, between equal results, by the higher score. */
export function challengeOutcome(own: Standing, toBeat: Standing): Score['outcome'] {
  const merit = ({ outcome }: Standing): number => ({ won: 2, drawn: 1, lost: 0 })[outcome];
  const lead = merit(own) - merit(toBeat) || own.score - toBeat.score;
  return lead === 0 ? 'drawn' : lead > 0 ? 'won' : 'lost';
}

type Standing = Pick<Score, 'outcome' | 'score'>;

export interface Challenge {
  game: GameId;
  houseRules?: HouseRules;
  seats: (typeof OCCUPANTS)[number][];
  /** If an Otter is seated, this has each Otter's rating, by its seat. */
  strengths?: (number | undefined)[];
  seed: string;
  /** This is the score of the player who sent the challenge. */
  score?: Score;
  /** These are the revisions of the characters that the sender played against. */
  revisions?: Revisions;
}

const SEED_BYTES = 16;
const CHECK_BYTES = 3;
const CHARACTERS_IN_A_GROUP = 5;
/** The first 32 characters of a code hold 20 bytes, which is enough to read the game and the first seat. */
const HEAD_CHARACTERS = 32;
const MOST_SEATS = 52;
/** A code can name this many games, occupants and house rules of one game, which leaves room for later releases. */
const MOST_KINDS = 16;
/** A score starts with this byte. An older release reads it as an unknown house rule, and asks for an update. */
const SCORE_MARK = 255;
/** A character's revision starts with this byte, and an older release asks for an update here too. */
const REVISION_MARK = 254;
/** Each Otter's rating starts with this byte. An older release has asked for an update by then, at the Otter's seat. */
const STRENGTH_MARK = 253;
const NO_ACCURACY = 255;
const AIDED = 128;
/** An older release reads this flag as an unknown outcome, and asks for an update. */
const PLAYED_OUT = 64;
const HIGHEST_SCORE = 2 ** 24 - 1;
/** A link or a web page puts these escapes and tags in place of spaces, hyphens and line breaks. */
const WEB_ESCAPES = /%[\da-f]{2}|&#?\w+;|<\/?\w+ ?\/?>/gi;

/** A code can hold only a seed of 32 hexadecimal digits, as the app makes them, and not any typed text. */
export const fitsCode = (seed: string): boolean => /^[\da-f]{32}$/.test(seed);

const checksum = (body: Uint8Array): string => bytesToHex(sha256(body).subarray(0, CHECK_BYTES));

function writeScore({ outcome, score, accuracy, aided, playedOut }: Score): number[] {
  const value = Math.min(Math.max(score, 0), HIGHEST_SCORE);
  const percent = accuracy === null ? NO_ACCURACY : Math.round(100 * accuracy);
  return [
    SCORE_MARK,
    OUTCOMES.indexOf(outcome) + (aided ? AIDED : 0) + (playedOut ? PLAYED_OUT : 0),
    percent,
    value >> 16,
    (value >> 8) & 0xff,
    value & 0xff,
  ];
}

function readScore([, outcome, percent, ...value]: number[]): Score {
  return {
    outcome: known(OUTCOMES, outcome % PLAYED_OUT),
    score: value.reduce((total, byte) => 256 * total + byte, 0),
    accuracy: percent > 100 ? null : percent / 100,
    aided: outcome >= AIDED,
    ...(outcome % AIDED >= PLAYED_OUT && { playedOut: true }),
  };
}

// A code holds, in order, the seed, the game, the number of seats, one byte for each seat, three bytes for each house
// rule that is on, three for each Otter, three for each seated character that has been revised, six for any score, and a
// checksum.
export function writeChallenge(challenge: Challenge): string {
  const { game, houseRules = {}, seats, strengths = [], seed, score, revisions = {} } = challenge;
  const otters = strengths.flatMap((rating) => (rating ? [STRENGTH_MARK, rating >> 8, rating & 0xff] : []));
  const rules = Object.keys(GAMES[game].houseRules).flatMap((name, index) => {
    const value = Number(houseRules[name] ?? 0);
    return value > 0 ? [index, value >> 8, value & 0xff] : [];
  });
  const revised = CHARACTERS.flatMap((who, index) =>
    seats.includes(who) && revisions[who] ? [REVISION_MARK, index, revisions[who]] : [],
  );
  const occupants = seats.map((occupant) => OCCUPANTS.indexOf(occupant));
  const table = [GAME_IDS.indexOf(game), seats.length, ...occupants, ...rules, ...otters, ...revised];
  const body = Uint8Array.of(...hexToBytes(seed), ...table, ...(score ? writeScore(score) : []));
  const text = toBase32crockford(Uint8Array.of(...body, ...hexToBytes(checksum(body))));
  return text.replace(new RegExp(`.{${CHARACTERS_IN_A_GROUP}}(?=.)`, 'g'), '$&-');
}

const charactersFor = (bytes: number): number => Math.ceil((bytes * 8) / 5);

function decode(text: string): Uint8Array {
  try {
    return fromBase32crockford(text);
  } catch {
    // Decoding fails if the text does not make whole bytes, and such text is simply not a code.
    return new Uint8Array();
  }
}

/** Keeps only a code's letters and digits. O, I and L stay, because the decoder reads them as 0 and 1. */
const codeCharacters = (text: string): string => text.toUpperCase().replace(/[^\dA-TV-Z]/g, '');

// Yields the bytes of the whole text, and then of each part that is laid out like a code. Trying every substring would
// be slow, and in a long message one of them would pass the checksum by chance.
function* candidatesIn(text: string): Generator<Uint8Array> {
  yield decode(text);
  for (let start = 0; start + HEAD_CHARACTERS <= text.length; start++) {
    const [game, seats, firstOccupant] = decode(text.slice(start, start + HEAD_CHARACTERS)).subarray(SEED_BYTES);
    if (seats === 0 || seats > MOST_SEATS || Math.max(game, firstOccupant) >= MOST_KINDS) continue;
    for (let rules = 0; rules < MOST_KINDS; rules++)
      yield decode(text.slice(start, start + charactersFor(SEED_BYTES + 2 + seats + 3 * rules + CHECK_BYTES)));
  }
}

/** Finds the first valid code in a message, and returns its bytes without the checksum. */
function findBody(message: string): Uint8Array {
  const text = message.normalize('NFKC');
  for (const reading of new Set([text, text.replace(WEB_ESCAPES, '')])) {
    for (const bytes of candidatesIn(codeCharacters(reading))) {
      const body = bytes.subarray(0, -CHECK_BYTES);
      if (body.length > SEED_BYTES && checksum(body) === bytesToHex(bytes.subarray(-CHECK_BYTES))) return body;
    }
  }
  throw new Refusal('challengeMistyped');
}

/** Looks up an index from a code. A valid code with an unknown index must come from a later release. */
function known<Item>(items: readonly Item[], index: number): Item {
  if (index < items.length) return items[index];
  throw new Refusal('challengeNewer');
}

export function readChallenge(message: string): Challenge {
  const body = findBody(message);
  const [gameIndex, seatCount, ...rest] = body.subarray(SEED_BYTES);
  const game = known(GAME_IDS, gameIndex);
  const seats = rest.splice(0, seatCount).map((index) => known(OCCUPANTS, index));
  const rules: HouseRules = {};
  while (rest.length > 0 && rest[0] < STRENGTH_MARK) {
    const [index, high, low] = rest.splice(0, 3);
    const [name, { kind }] = known(Object.entries(GAMES[game].houseRules), index);
    rules[name] = kind === 'switch' || (high << 8) + low;
  }
  checkSeatCount(game, seats.length, rules);
  const houseRules = readHouseRules(GAMES[game].houseRules, rules);
  function readStrength(): number {
    const [mark, high, low] = rest.splice(0, 3);
    const rating = (high << 8) + low;
    if (mark === STRENGTH_MARK && otterPlays({ game, houseRules, seatCount }, rating)) return rating;
    throw new Refusal('challengeNewer');
  }
  const strengths = seats.includes('otter')
    ? seats.map((who) => (who === 'otter' ? readStrength() : undefined))
    : undefined;
  let revisions: Revisions | undefined;
  while (rest[0] === REVISION_MARK) {
    const [, index, revision] = rest.splice(0, 3);
    const who = known(CHARACTERS, index);
    if (revision > (revisionsOf(game)[who] ?? 0)) throw new Refusal('challengeNewer');
    revisions = { ...revisions, [who]: revision };
  }
  const seed = bytesToHex(body.subarray(0, SEED_BYTES));
  const score = rest.length > 0 ? readScore(rest) : undefined;
  return { game, houseRules, seats, strengths, seed, score, revisions };
}

/** Lists the seated characters that play differently under the `later` revisions than under the `earlier` ones. */
export function changedCharacters(seats: (string | null)[], earlier: Revisions, later: Revisions): Character[] {
  return CHARACTERS.filter((who) => seats.includes(who) && (earlier[who] ?? 0) !== (later[who] ?? 0));
}
