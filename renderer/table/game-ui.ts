// What a game gives the screens. Shared code calls these, and never checks which game it has.
import type { Component } from 'vue';
import type { Noun } from '../../electron/locales/noun.ts';
import type { KeyPart } from '../../engine/core/messages.ts';
import type { GameId } from '../../engine/core/codes.ts';
import type { GameTypes } from '../../engine/core/game.ts';
import type { EventEffects } from './effects.ts';

/** A component that declares these props. */
type Takes<Props> = new () => { $props: Props };

export type Tally = KeyPart<'count.'>;
export type NameOf = (seat: number) => Noun;

/** What the screens away from the table need. It is in the first bundle, so anything large is loaded when wanted. */
export interface GameUi<T extends GameTypes = GameTypes> {
  id: GameId;
  /** The game's picture on Home, as SVG shapes in a 300 by 220 box. */
  Art: Component;
  HouseRules?: Takes<{ modelValue: T['rules'] }>;
  /** The name of each house rule that is on. */
  formatHouseRules?(rules: T['rules']): (string | false)[];
  /** Whether the game ends with a set round, so that a win cannot be quick or slow. */
  hasLastRound?(rules: T['rules']): boolean;
  formatScore(score: number): string;
  /** A score on a chart's axis. */
  formatTick(score: number): string;
  /** A choice, as the coach lists it. */
  formatStep?(step: T['step']): string;
  /** The place that a question is about, if it is about one. */
  formatPlace?(choice: T['choice']): string | undefined;
  /** Whether it comes from an assignment. Home puts those after our own. */
  isClassic?: boolean;
  hasDice?: boolean;
  hasLedger?: boolean;
  /** Whether a profile shows its latest balance and its lifetime gain. */
  showsWealth?: boolean;
  loadRules(): Promise<{ default: Component }>;
  loadTableUi(): Promise<{ tableUi: TableUi<T> }>;
}

export interface TableProps<View, Preview = unknown> {
  view: View;
  /** Where the open prompt can lead. */
  preview?: Preview;
  /** The seat that faces a question. */
  asked?: number;
}

/** How a game is shown at the table, live or replayed. */
export interface TableUi<T extends GameTypes = GameTypes> {
  /** Its slot is where the prompt goes. */
  Table: Takes<{ view: T['view'] }>;
  Question?: Takes<{ choice: T['choice'] }>;
  /** `view` is the table after the event. It is passed only while the event is being shown. */
  effectsOf(event: T['event'], view?: T['view']): EventEffects;
  /** What the summary of a skip counts, each under its message in `count`. */
  tallies: Partial<Record<Tally, (event: T['event']) => boolean>>;
  /** Whether any question at this table takes digits, which then never set the speed. */
  answersByDigit?: boolean;
  lastRound?(view: T['view']): number | undefined;
  /** Each seat's worth, where that ranks them and their scores do not. */
  worth?(view: T['view']): number[] | undefined;
  format: TableFormat<T>;
}

/** The table in plain words, for the log and for screen readers. */
export interface TableFormat<T extends GameTypes = GameTypes> {
  event(event: T['event'], nameOf: NameOf): string;
  /** A turn so far, in one line. Without this, or if it is empty, the line is its events one after another. */
  turn?(events: T['event'][], nameOf: NameOf): string;
  position(view: T['view'], nameOf: NameOf): string;
  holdings(view: T['view'], nameOf: NameOf): string;
  /** How the seats fared over a skip. */
  changes?(from: T['view'], to: T['view'], nameOf: NameOf): string[];
  question?(choice: T['choice'], nameOf: NameOf, view: T['view']): string;
  /** What becomes of a seat that gives up while others play on. */
  leaving?(): string;
  order?(question: string, order: T['order']): string;
}

/** How a screen hands the table its game, once a saved game has said which it is. */
export type LoadTable = (game: GameId) => Promise<TableUi>;

/** Erases the game's own types for the registry. This is safe, since a GameUi is only ever given its own game's values. */
export function defineGameUi<T extends GameTypes>(ui: GameUi<T>): GameUi {
  return ui as unknown as GameUi;
}
