import type { ZodMiniType } from 'zod/mini';
import type { Bot, Opponent } from './bot.ts';
import type { Scorekeeper } from './ending.ts';
import type { Evaluator, Habit, BuiltInDrill, Story } from './evaluator.ts';
import type { GameTypes, TableGame } from './game.ts';
import type { HouseRule } from './house-rules.ts';
import type { Draw } from './random.ts';
import type { Refusal } from './refusal.ts';
import type { Notation } from './step.ts';
import type { VariantRules } from './variants.ts';

/** A standing order lets a person have one kind of question answered automatically from now on. */
export interface StandingOrders<T extends GameTypes = GameTypes> {
  schema: ZodMiniType<T['order']>;
  offeredAt(choice: T['choice']): T['order'][];
  /** Returns the order's answer to a choice, or undefined if the player must be asked despite the order. */
  stepFor(order: T['order'], choice: T['choice'], game: TableGame<T>): T['step'] | undefined;
}

/** Late in a game, a person may leave the rest of their moves to a plain rule. */
export interface PlayOut<T extends GameTypes = GameTypes> {
  isOffered(view: T['view']): boolean;
  /** The rule is a weak baseline bot, so that using it is no way to get the expert's help. */
  rule: Bot<T>;
}

export interface Play<T extends GameTypes = GameTypes> {
  bots: Readonly<Record<string, Bot<T>>>;
  characters(rules: T['rules']): Record<Opponent, string>;
  /** Returns the coach's model, or undefined if there is none for these rules and this number of seats. */
  evaluator(rules: T['rules'], seats: number): Evaluator<T> | undefined;
  // `npm run drills` writes these lists. The `lookAlikes` are mixed in with a profile's own slips. The `retired` are no
  // longer offered, and come back only to a profile that has answered them.
  drills: Record<'lookAlikes' | 'retired', readonly BuiltInDrill[]>;
  /** Each pair names two habits that are wrong in opposite ways, such as betting too much and too little. */
  opposites: readonly (readonly [Habit, Habit])[];
  orders?: StandingOrders<T>;
  playOut?: PlayOut<T>;
  /** Says whether a choice stakes money on the very next die. Nobody can take it back once that die is thrown. */
  isBet?(choice: T['choice']): boolean;
  /** Reads a step from what a person typed in the terminal, which is given in lower case. */
  readAnswer(typed: string, choice: T['choice']): T['step'] | undefined;
  /** The `play` command seats this bot unless the user names another. */
  usualOpponent?: string;
}

export interface GameDefinition<T extends GameTypes = GameTypes> extends VariantRules<T['rules']> {
  /** The standard rules seat these numbers of players. */
  seatCounts: readonly number[];
  /** A game defines this method if a house rule changes who can play. */
  seatCountsUnder?(rules: T['rules']): readonly number[];
  /** A game defines this method if it has its own message for a wrong number of players. */
  refuseSeats?(count: number, rules: T['rules']): Refusal;
  hasSecrets?: boolean;
  notation: Notation<T['step']>;
  houseRules: Record<keyof T['rules'], HouseRule>;
  /** Draws the random part of the set-up, such as the order of the deck. */
  drawSetup(draw: Draw, rules: T['rules']): T['setup'];
  readSetup(written: Record<string, unknown>): T['setup'];
  /** Refuses a record's set-up unless it equals the seed's `fair` one, and counts the values compared. */
  checkSetup?(found: T['setup'], fair: T['setup']): { cards?: number; prices?: number };
  /** Creates a game, which the caller must then start. */
  create(players: string[], setup: T['setup'], rules: T['rules']): TableGame<T>;
  /** Says whether, under these rules, a seat's `worth` can differ from its score. */
  ranksByWorth?(rules: T['rules']): boolean;
  scorekeeper(seats: number): Scorekeeper<T>;
  /** Returns the game's own fields for the line of JSON that the `replay` command prints. */
  standing(view: T['view']): object;
  play?: Play<T>;
  /** A game without choices is reviewed as a story. The caller passes each event to `see`, then calls `told`. */
  story?(): { see(event: T['event'], view: T['view']): void; told(): Story };
}

export function seatCountsOf(game: GameDefinition, rules: GameTypes['rules'] = {}): readonly number[] {
  return game.seatCountsUnder?.(rules) ?? game.seatCounts;
}

/** Erases a game's own types for the registry. The cast is safe because a game only gets its own values back. */
export function defineGame<T extends GameTypes>(definition: GameDefinition<T>): GameDefinition {
  return definition as unknown as GameDefinition;
}
