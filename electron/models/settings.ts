import { z } from 'zod';
import type { GameId } from '../../engine/definition.ts';

export const SPEEDS = ['relaxed', 'normal', 'fast', 'instant'] as const;
export type Speed = (typeof SPEEDS)[number];

export const settingsSchema = z.strictObject({
  profileId: z.int().positive().nullable(),
  theme: z.enum(['system', 'light', 'dark']),
  speed: z.enum(SPEEDS),
  autoplay: z.boolean(),
});
export type Settings = z.infer<typeof settingsSchema>;

export const DEFAULT_SETTINGS: Settings = { profileId: null, theme: 'system', speed: 'normal', autoplay: false };

export interface Messages {
  [key: string]: string | Messages;
}

/** What the page needs before it can draw anything. */
export interface Boot {
  settings: Settings;
  locale: string;
  messages: Messages;
  games: Record<GameId, { seatCounts: readonly number[] }>;
}
