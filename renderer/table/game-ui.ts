// Each game implements these interfaces for the screens, so that shared code never has to check which game it has.
import type { Component } from 'vue';
import type { Noun } from '../../electron/locales/noun.ts';
import type { WritePiece } from '../../electron/locales/phrase.ts';
import type { Habit } from '../../engine/core/evaluator.ts';
import type { KeyPart } from '../../engine/core/messages.ts';
import type { GameId } from '../../engine/core/codes.ts';
import type { GameTypes } from '../../engine/core/game.ts';
import type { EventEffects } from './effects.ts';

/** This type matches a component that declares the given props. */
type Takes<Props> = new () => { $props: Props };

export type Tally = KeyPart<'count.'>;
export type NameOf = (seat: number) => Noun;

/** Screens other than the table use this part of a game's UI. It loads at startup, so large parts are loaded lazily. */
export interface GameUi<T extends GameTypes = GameTypes> {
  id: GameId;
  /** This component draws the game's picture on the home screen, as SVG shapes in a 300 by 220 box. */
  Art: Component;
  HouseRules?: Takes<{ modelValue: T['rules'] }>;
  /** Returns the name of each house rule that is on. */
  formatHouseRules?(rules: T['rules']): (string | false)[];
  /** Returns whether the game ends after a fixed round, in which case no win is quicker than another. */
  hasLastRound?(rules: T['rules']): boolean;
  formatScore(score: number): string;
  /** Formats a score without its unit, for a chart's axis or a list. */
  formatTick(score: number): string;
  /** Formats a move for the coach's list of options. */
  formatStep?(step: T['step'], write: WritePiece): string;
  /** Words a first game's move, if `formatStep` says too little for a newcomer to make it. */
  formatGuided?(step: T['step']): string | false;
  /** Loads the component that draws a lesson: a case of the habit or, with `isBetter`, what to do instead. */
  loadLessonScene?(): Promise<{ default: Takes<{ habit: Habit; isBetter: boolean }> }>;
  /** Returns the name of the place on the board that a question is about, if there is one. */
  formatPlace?(choice: T['choice']): string | undefined;
  hasDice?: boolean;
  hasLedger?: boolean;
  /** When this is true, a profile shows the player's latest balance and lifetime gain in the game. */
  showsWealth?: boolean;
  loadRules(): Promise<{ default: Component }>;
  loadTableUi(): Promise<{ tableUi: TableUi<T> }>;
}

export interface TableProps<View, Preview = unknown> {
  view: View;
  /** The preview shows where the options of the open prompt can lead. */
  preview?: Preview;
  /** This is the seat that is being asked a question. */
  asked?: number;
}

/** A game implements this interface to be shown at the table, live or replayed. */
export interface TableUi<T extends GameTypes = GameTypes> {
  /** This component draws the table, and shows the current prompt in its default slot. */
  Table: Takes<{ view: T['view'] }>;
  Question?: Takes<{ choice: T['choice'] }>;
  /** `view` is the table after the event. It is passed only while the event is being shown. */
  effectsOf(event: T['event'], view?: T['view']): EventEffects;
  /** The summary of skipped play counts the events that pass each test. Each key names a `count.*` message. */
  tallies: Partial<Record<Tally, (event: T['event']) => boolean>>;
  /** When this is true, the game's questions use the digit keys, so those keys do not set the speed. */
  answersByDigit?: boolean;
  lastRound?(view: T['view']): number | undefined;
  format: TableFormat<T>;
}

/** These functions describe the game in words, for the log and for screen readers. */
export interface TableFormat<T extends GameTypes = GameTypes> {
  event(event: T['event'], nameOf: NameOf): string;
  /** Sums up a turn so far in one line. If this is missing or returns '', the events' texts are joined instead. */
  turn?(events: T['event'][], nameOf: NameOf): string;
  /** Says in a few words what came of a choice, for the list of moves. The events run to the next choice or turn. */
  result?(events: T['event'][], choice: T['choice']): string;
  position(view: T['view'], nameOf: NameOf): string;
  holdings(view: T['view'], nameOf: NameOf): string;
  /** Describes what each player gained or lost during skipped play. */
  changes?(from: T['view'], to: T['view'], nameOf: NameOf): string[];
  question?(choice: T['choice'], nameOf: NameOf, view: T['view']): string;
  /** Describes what happens to a player who gives up while the others play on. */
  leaving?(): string;
  order?(question: string, order: T['order']): string;
}

/** A screen passes this loader to the table, which calls it once it knows which game it has opened. */
export type LoadTable = (game: GameId) => Promise<TableUi>;

/** Erases a game's own types so that all games fit one list. This is safe as a UI gets only its own game's data. */
export function defineGameUi<T extends GameTypes>(ui: GameUi<T>): GameUi {
  return ui as unknown as GameUi;
}
