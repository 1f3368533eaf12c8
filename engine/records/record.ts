import type { GameId } from '../core/codes.ts';
import type { TableGame } from '../core/game.ts';
import type { HouseRules } from '../core/house-rules.ts';
import { SeededRandom, hashSeed } from '../core/random.ts';
import { applySteps, type ReplayObserver } from '../core/turns.ts';
import { GAMES } from '../games/index.ts';

export const RECORD_FORMAT = 'hook-and-dice';
export const RECORD_VERSION = 1;

export interface GameRecord {
  format: typeof RECORD_FORMAT;
  version: typeof RECORD_VERSION;
  game: GameId;
  players: string[];
  setup?: object;
  /** `houseRules` is absent under the standard rules. */
  houseRules?: HouseRules;
  /** For each seat, `computers` holds the name of the computer opponent, such as `crab` or `otter-1640`, or null if a person sat there. */
  computers?: (string | null)[];
  /** For each seat, this is the step from which a plain rule made its moves. It is absent if no seat was played out. */
  playedOutFrom?: (number | null)[];
  seed?: string;
  /** The seed's hash can be shown while the seed is secret, and later proves that the seed was not changed. */
  seedSha256?: string;
  date?: string;
  steps: string[];
}

export function newRecord(game: GameId, players: string[], seed: string, houseRules?: HouseRules): GameRecord {
  const setup = GAMES[game].drawSetup(new SeededRandom(seed).draws('setup'), houseRules ?? {});
  return {
    format: RECORD_FORMAT,
    version: RECORD_VERSION,
    game,
    players,
    setup,
    houseRules,
    seed,
    seedSha256: hashSeed(seed),
    steps: [],
  };
}

/** Gives a record's `playedOutFrom`, which is left out unless some seat was played out. */
export function ifAnyPlayedOut(steps: (number | null)[]): GameRecord['playedOutFrom'] {
  return steps.some((step) => step !== null) ? steps : undefined;
}

/** Writes one line of JSON. An unfinished game's seed is left out, because it would reveal the dice to come. */
export function writeRecord(record: GameRecord, over: boolean): string {
  return `${JSON.stringify({ ...record, seed: over ? record.seed : undefined })}\n`;
}

export function createGame(record: GameRecord): TableGame {
  return GAMES[record.game].create(record.players, record.setup, record.houseRules ?? {});
}

export function replay(record: GameRecord, observer: ReplayObserver = {}): TableGame {
  const game = createGame(record);
  game.start((event) => observer.event?.(event, game));
  applySteps(game, record.steps, observer);
  return game;
}
