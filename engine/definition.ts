import type { Bot } from './bot.ts';
import type { Draw } from './chance.ts';
import type { Evaluator } from './coach/evaluator.ts';
import type { TableGame } from './game.ts';
import type { Rank } from './hook/deck.ts';
import type { HouseRules } from './house-rules.ts';

export const GAME_IDS = ['hook', 'land', 'casino'] as const;
export type GameId = (typeof GAME_IDS)[number];

/** What chance settles before the first step. */
export interface Setup {
  deck?: Rank[];
  prices?: (number | null)[];
}

/** Everything that the rest of the program needs to know about one game. */
export interface GameDefinition {
  seatCounts: readonly number[];
  bots: Readonly<Record<string, Bot>>;
  /** Absent for a game with no choices. */
  evaluator?: Evaluator;
  houseRules: readonly (keyof HouseRules)[];
  drawSetup(draw: Draw, rules: HouseRules): Setup | undefined;
  /** Checks the set-up that a file holds. */
  readSetup(written: Record<string, unknown>): Setup | undefined;
  /** A game that has yet to be started. */
  create(players: string[], setup: Setup | undefined, rules: HouseRules): TableGame;
}
