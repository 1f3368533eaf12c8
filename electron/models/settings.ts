import { z } from 'zod';
import type { HouseRule, HouseRules } from '../../engine/core/house-rules.ts';
import { OPPONENTS } from '../../engine/core/opponents.ts';
import { GAME_IDS, type GameId } from '../../engine/games.ts';
import type { DataStatus } from './data.ts';

const SPEEDS = ['relaxed', 'normal', 'fast', 'instant'] as const;
export type Speed = (typeof SPEEDS)[number];

const profileId = z.int().positive();

/** How a game was last set up. A profile that it names may have been deleted since. */
const lastTable = z.strictObject({
  /** The current profile at the time. */
  hostId: profileId.nullable(),
  seats: z
    .array(
      z.strictObject({ who: z.union([profileId, z.enum([...OPPONENTS, 'guest'])]), guestName: z.string().max(1000) }),
    )
    .max(52),
  quick: z.boolean(),
});
export type LastTable = z.infer<typeof lastTable>;

export const settingsSchema = z.strictObject({
  profileId: profileId.nullable(),
  language: z.enum(['system', 'en', 'zh-Hant', 'zh-Hans']),
  reduceMotion: z.boolean(),
  volume: z.int().min(0).max(100),
  muted: z.boolean(),
  tips: z.boolean(),
  seenTips: z.array(z.string().max(40)).max(100),
  talk: z.boolean(),
  /** What the characters have said lately, each as a game's id and a message. */
  linesSaid: z.array(z.string().max(60)).max(500),
  theme: z.enum(['system', 'light', 'dark']),
  speed: z.enum(SPEEDS),
  autoplay: z.boolean(),
  winBar: z.boolean(),
  blunderWarning: z.boolean(),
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
  winBar: false,
  blunderWarning: false,
  lastTables: {},
};

export interface Messages {
  [key: string]: string | Messages;
}

/** What the page may know of a game before one is under way. */
export interface GameFacts {
  seatCounts: readonly number[];
  houseRules: Record<string, HouseRule>;
  /** The house rules of its quick game, if it has one. */
  quick?: HouseRules;
  hasChoices: boolean;
  hasSecrets: boolean;
}

/** What the page needs before it can draw anything. */
export interface Boot {
  settings: Settings;
  locale: string;
  messages: Messages;
  games: Record<GameId, GameFacts>;
  /** In bytes. */
  largestDrop: number;
  dataFolder: string;
  data: DataStatus;
}
