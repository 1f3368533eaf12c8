import type { GameId } from '../../engine/definition.ts';
import { checkSeatCount, readName } from '../../engine/read-record.ts';
import { newRecord, type GameRecord } from '../../engine/record.ts';
import { Refusal } from '../../engine/refusal.ts';
import { readDeckFile } from './deck-file.ts';
import { withAssignmentError } from './output.ts';

export interface PlayOptions {
  players?: string;
  seed?: string;
  shuffle?: 'fair' | 'course';
  deck?: string;
  opponent?: string;
  save?: string;
}

const DEFAULT_PLAYERS: Record<GameId, string> = { hook: 'A,B', land: 'A,B', casino: 'You,Computer' };
const CARD_OPTIONS = ['shuffle', 'deck'] as const;
const BOARD_OPTIONS = ['opponent'] as const;

/** The record of a game that has yet to be played. */
export async function setUp(game: GameId, options: PlayOptions, seed: string): Promise<GameRecord> {
  const misplaced = (game === 'hook' ? BOARD_OPTIONS : CARD_OPTIONS).find((option) => options[option] !== undefined);
  if (misplaced) throw new Refusal('misplacedOption', { option: `--${misplaced}`, game });

  const players = (options.players ?? DEFAULT_PLAYERS[game]).split(/[,，]/).map(readName);
  withAssignmentError(() => checkSeatCount(game, players.length));
  const record = newRecord(game, players, seed, options.shuffle === 'course' ? { courseShuffle: true } : undefined);
  const deck = options.deck === undefined ? undefined : await readDeckFile(options.deck);
  // A deck from elsewhere does not follow from the seed.
  return deck ? { ...record, setup: { deck }, seed: undefined, seedSha256: undefined } : record;
}
