import { createReadStream } from 'node:fs';
import type { GameId } from '../../engine/core/codes.ts';
import { readHouseRules, type HouseRules } from '../../engine/core/house-rules.ts';
import { Refusal } from '../../engine/core/refusal.ts';
import { variantOf, type VariantName } from '../../engine/core/variants.ts';
import { readDeck, type DeckSetup, type Rank } from '../../engine/games/cards/deck.ts';
import { GAME_IDS, GAMES } from '../../engine/games/index.ts';
import { checkSeatCount, readName, readRecord } from '../../engine/records/read-record.ts';
import { newRecord, type GameRecord } from '../../engine/records/record.ts';
import { faultInFile } from '../files/faults.ts';
import { unlessBackup } from '../files/records.ts';
import { checkSize, TextReader } from '../files/text.ts';
import { withAssignmentError } from './output.ts';

const LONGEST_LIST_OF_RANKS = 2 ** 20;

/** A deck file may be a list of 52 ranks between spaces, commas or line ends, a JSON list, or a game's record. */
async function readDeckFile(file: string): Promise<Rank[]> {
  try {
    const text = (await new TextReader(unlessBackup(createReadStream(file))).rest()).trim();
    if (text === '') throw new Refusal('emptyFile');
    if (text.startsWith('{')) return readDeck((readRecord(text).setup as Partial<DeckSetup> | undefined)?.deck);
    checkSize(text.length, LONGEST_LIST_OF_RANKS);
    return readDeck(text.normalize('NFKC').match(/[^\s,;"'[\]]+/g));
  } catch (error) {
    throw faultInFile(file, error);
  }
}

export type VariantOptions = Partial<Record<VariantName, boolean>>;

export interface PlayOptions extends VariantOptions {
  players?: string;
  seed?: string;
  shuffle?: 'fair' | 'course';
  deck?: string;
  opponent?: string;
  save?: string;
}

const APPLIES = {
  shuffle: (game: GameId) => 'courseShuffle' in GAMES[game].houseRules,
  deck: (game: GameId) => 'deck' in (newRecord(game, [], '').setup ?? {}),
  quick: (game: GameId) => GAMES[game].quick !== undefined,
  buyOuts: (game: GameId) => GAMES[game].buyOuts !== undefined,
  opponent: (game: GameId) => GAMES[game].play !== undefined,
};
type GameOption = keyof typeof APPLIES;

export function gamesWith(option: GameOption): GameId[] {
  return GAME_IDS.filter(APPLIES[option]);
}

export const flagOf = (option: GameOption): string => `--${option.replace(/[A-Z]/g, '-$&').toLowerCase()}`;

/** Gives the house rules that the options ask for, and refuses an option that does not apply to the game. */
export function rulesOf(game: GameId, options: PlayOptions): HouseRules | undefined {
  const given = (Object.keys(APPLIES) as GameOption[]).filter((option) => options[option] !== undefined);
  const misplaced = given.find((option) => !APPLIES[option](game));
  if (misplaced) throw new Refusal('misplacedOption', { option: flagOf(misplaced), game });
  const variant = variantOf(GAMES[game]);
  return readHouseRules(GAMES[game].houseRules, {
    ...(variant && options[variant.name] && variant.rules),
    ...(options.shuffle === 'course' && { courseShuffle: true }),
  });
}

/** PowerShell passes `Ann,Bob` as `Ann Bob`. No game is for one player, so a list with no comma is split at spaces. */
function splitNames(list: string): string[] {
  return list.trim().split(/[,，]/.test(list) ? /[,，]/ : / +/);
}

export async function setUp(game: GameId, options: PlayOptions, seed: string): Promise<GameRecord> {
  const houseRules = rulesOf(game, options);
  const usualPlayers = GAMES[game].play?.usualOpponent ? 'You,Computer' : 'A,B';
  const players = splitNames(options.players ?? usualPlayers).map(readName);
  withAssignmentError(() => checkSeatCount(game, players.length, houseRules));
  const record = newRecord(game, players, seed, houseRules);
  const deck = options.deck === undefined ? undefined : await readDeckFile(options.deck);
  // A deck from a file does not follow from the seed, so the record drops the seed.
  return deck ? { ...record, setup: { deck }, seed: undefined, seedSha256: undefined } : record;
}
