import type { ZodMiniType } from 'zod/mini';
import type { Bot, Opponent } from './bot.ts';
import type { Evaluator, Habit, Starter, Story } from './evaluator.ts';
import type { GameTypes, TableGame } from './game.ts';
import type { HouseRule } from './house-rules.ts';
import type { Draw } from './random.ts';
import type { Refusal } from './refusal.ts';
import type { Notation } from './step.ts';

/** How a person may have one kind of question answered from now on. */
export interface StandingOrders<T extends GameTypes = GameTypes> {
  schema: ZodMiniType<T['order']>;
  offeredAt(choice: T['choice']): T['order'][];
  /** Nothing if the player must be asked after all. */
  stepFor(order: T['order'], choice: T['choice'], game: TableGame<T>): T['step'] | undefined;
}

/** The parts that only a game with choices has. */
export interface Play<T extends GameTypes = GameTypes> {
  bots: Readonly<Record<string, Bot<T>>>;
  /** The name of each character's bot. */
  characters(rules: T['rules']): Record<Opponent, string>;
  /** The coach, if it knows the game at this table. */
  evaluator(rules: T['rules'], seats: number): Evaluator<T> | undefined;
  /** Written by `npm run drills`. Every profile starts with the `starters`, and `lookAlikes` are mixed into its drills. */
  drills: { starters: readonly Starter[]; lookAlikes: readonly Starter[] };
  /** Pairs of habits that are wrong in opposite ways. */
  opposites: readonly (readonly [Habit, Habit])[];
  orders?: StandingOrders<T>;
  /** What a person typed in the terminal, in lower case, as a step. */
  readAnswer(typed: string, choice: T['choice']): T['step'] | undefined;
  /** The bot that `play` seats unless told otherwise. */
  usualOpponent?: string;
}

/** Everything that the rest of the program knows about one game. */
export interface GameDefinition<T extends GameTypes = GameTypes> {
  seatCounts: readonly number[];
  /** For a game that has its own words for a wrong number of players. */
  refuseSeats?(count: number): Refusal;
  /** Whether a seat sees something that others do not. */
  hasSecrets?: boolean;
  notation: Notation<T['step']>;
  houseRules: Record<keyof T['rules'], HouseRule>;
  /** The house rules of its quick game. Keep the keys in alphabetical order, since they are compared as JSON. */
  quick?: T['rules'];
  /** The random part of the set-up, such as the deck. */
  drawSetup(draw: Draw, rules: T['rules']): T['setup'];
  /** Checks the set-up that a file holds. */
  readSetup(written: Record<string, unknown>): T['setup'];
  /** Refuses a set-up that is not the fair one, and otherwise counts what it compared. */
  checkSetup?(found: T['setup'], fair: T['setup']): { cards?: number; prices?: number };
  /** A game that has yet to be started. */
  create(players: string[], setup: T['setup'], rules: T['rules']): TableGame<T>;
  /** The game's own fields in the line that `replay` prints. */
  standing(view: T['view']): object;
  play?: Play<T>;
  /** The review of a game without choices. `see` gets each event, and `told` then returns the review. */
  story?(): { see(event: T['event'], view: T['view']): void; told(): Story };
}

/** Erases the game's own types for the registry. This is safe, since a game is only ever given its own values back. */
export function defineGame<T extends GameTypes>(definition: GameDefinition<T>): GameDefinition {
  return definition as unknown as GameDefinition;
}
