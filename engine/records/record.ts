import type { GameId } from '../core/codes.ts';
import type { TableGame } from '../core/game.ts';
import type { HouseRules } from '../core/house-rules.ts';
import { SeededRandom, hashSeed } from '../core/random.ts';
import { applySteps, type ReplayObserver } from '../core/turns.ts';
import { GAMES } from '../games/index.ts';

export const RECORD_FORMAT = 'hook-and-dice';
export const RECORD_VERSION = 1;

/** A whole game: its set-up and its steps. */
export interface GameRecord {
  format: typeof RECORD_FORMAT;
  version: typeof RECORD_VERSION;
  game: GameId;
  players: string[];
  setup?: object;
  /** Absent under the standard rules. */
  houseRules?: HouseRules;
  /** Who sat at each seat: a computer opponent's name, or null for a person. */
  computers?: (string | null)[];
  seed?: string;
  /** Can be shown while the seed is secret, and commits the game to it. */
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

/** One line of JSON. The seed of a game that is not over would give away the dice to come. */
export function writeRecord(record: GameRecord, over: boolean): string {
  return `${JSON.stringify({ ...record, seed: over ? record.seed : undefined })}\n`;
}

export function createGame(record: GameRecord): TableGame {
  return GAMES[record.game].create(record.players, record.setup, record.houseRules ?? {});
}

/** The game as it stands after a record's last step. */
export function replay(record: GameRecord, observer: ReplayObserver = {}): TableGame {
  const game = createGame(record);
  game.start((event) => observer.event?.(event, game));
  applySteps(game, record.steps, observer);
  return game;
}
