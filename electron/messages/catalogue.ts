import type { FaultCode } from '../../engine/core/fault-codes.ts';
import type { GameId } from '../../engine/games.ts';
import { en } from './en/index.ts';
import { zhHans } from './zh-Hans/index.ts';
import { zhHant } from './zh-Hant/index.ts';

/** What shared code looks up by a fault's code or a game's id. */
interface LookedUp {
  fault: Record<FaultCode, string>;
  game: Record<GameId, Record<'name' | 'pitch' | 'facts' | 'chart', string>>;
  record: { fastestWin: Partial<Record<GameId, string>>; bestScore: Record<GameId, string> };
  rules: Record<GameId, object>;
}
type Catalogue = typeof en & LookedUp;

export const CATALOGUES = { en, 'zh-Hant': zhHant, 'zh-Hans': zhHans } satisfies Record<string, Catalogue>;
export type Locale = keyof typeof CATALOGUES;

/** The first of the system's languages that the app speaks. Chinese goes by its script, which a region implies. */
export function matchLocale(preferred: readonly string[]): Locale {
  const tag = preferred.find((name) => /^(en|zh|yue)\b/.test(name)) ?? 'en';
  if (tag.startsWith('en')) return 'en';
  return /\bHant\b|^(yue|zh-(TW|HK|MO))\b(?!-Hans)/.test(tag) ? 'zh-Hant' : 'zh-Hans';
}
