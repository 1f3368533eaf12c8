import * as z from 'zod/mini';
import { CHARACTERS } from '../../engine/core/bot.ts';
import type { GameId } from '../../engine/core/codes.ts';
import type { HouseRule } from '../../engine/core/house-rules.ts';
import { listUpTo, textUpTo, wholeNumber } from '../../engine/core/schemas.ts';
import type { Variant } from '../../engine/core/variants.ts';
import { GAME_IDS } from '../../engine/games/index.ts';
import type { DataStatus } from './recovery.ts';
import { LOCALES, SPEEDS, THEMES, WINS_NEEDED } from './values.ts';

export type Speed = (typeof SPEEDS)[number];

const profileId = wholeNumber(1);

/** The set-up screen recalls how each game was last set up. A profile named here may have been deleted since. */
const lastTable = z.strictObject({
  /** The host is the profile that was current when the table was set up. */
  hostId: z.nullable(profileId),
  seats: listUpTo(
    52,
    z.strictObject({
      who: z.union([profileId, z.enum([...CHARACTERS, 'guest'])]),
      guestName: textUpTo(1000),
      strength: z.optional(wholeNumber(1, 9999)),
    }),
  ),
  /** Whether the game's variant was chosen is stored under its name, so a new variant finds no choice made yet. */
  quick: z.optional(z.boolean()),
  buyOuts: z.optional(z.boolean()),
  winsNeeded: z.optional(z.literal(WINS_NEEDED)),
});
export type LastTable = z.infer<typeof lastTable>;

export const settingsSchema = z.strictObject({
  profileId: z.nullable(profileId),
  language: z.enum(['system', ...LOCALES]),
  reduceMotion: z.boolean(),
  volume: wholeNumber(0, 100),
  muted: z.boolean(),
  tips: z.boolean(),
  seenTips: listUpTo(100, textUpTo(40)),
  talk: z.boolean(),
  /** The characters' recent lines, each a game's id and a message, are stored so as not to repeat them. */
  linesSaid: listUpTo(500, textUpTo(60)),
  theme: z.enum(THEMES),
  speed: z.enum(SPEEDS),
  autoplay: z.boolean(),
  lastTables: z.partialRecord(z.enum(GAME_IDS), lastTable),
});
export type Settings = z.infer<typeof settingsSchema>;

export const DEFAULT_SETTINGS: Settings = {
  profileId: null,
  language: 'system',
  reduceMotion: false,
  volume: 60,
  muted: false,
  tips: true,
  seenTips: [],
  talk: true,
  linesSaid: [],
  theme: 'system',
  speed: 'normal',
  autoplay: false,
  lastTables: {},
};

/** The page cannot import the engine, so it is sent these facts about each game. */
export interface GameFacts {
  seatCounts: readonly number[];
  houseRules: Record<string, HouseRule>;
  variant?: Variant & { seatCounts: readonly number[] };
  hasChoices: boolean;
  hasSecrets: boolean;
}

export interface Boot {
  settings: Settings;
  /** The system writes dates in this language and region, such as `en-GB`. */
  systemLocale: string;
  /** The messages are sent as JSON, which crosses to the page several times faster than objects would. */
  catalogue: string;
  games: Record<GameId, GameFacts>;
  /** A drop of files on the window may have at most this many bytes. */
  largestDrop: number;
  dataFolder: string;
  data: DataStatus;
}
