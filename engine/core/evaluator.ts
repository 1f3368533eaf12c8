// What a game gives the coach.
import type { Code } from './codes.ts';
import type { GameTypes } from './game.ts';
import type { HouseRules } from './house-rules.ts';
import type { Params } from './refusal.ts';

/** A reason in plain words, as a code of the message catalogue. Parameters in `money` are amounts. */
export interface Reason {
  code: Code<'reason'> | 'closeCall' | 'manyThings' | 'onlyChoice' | 'punishes' | 'stillAlive' | 'hopeless';
  params: Params;
  money: Record<string, number>;
}

/** A kind of slip. Each belongs to one question. */
export type Habit = Code<'habit'> | 'givesUp';

/** What kind of slip a step was. */
export interface Slip {
  habit: Habit;
  /** What the habit's sentence quotes, as means over a game's cases. */
  figures?: Record<string, number>;
  /** A few coarse features of the position. Two slips of one habit that share them make one drill. */
  outline: (string | number)[];
}

/**
 * One model of a game for two, which sees what the seat on turn sees. Every chance is that seat's to win if both
 * play their best from then on.
 */
export interface Evaluator<T extends GameTypes = GameTypes> {
  /** The steps worth weighing. Given the one played, they differ from it in nothing that does not matter. */
  candidates(choice: T['choice'], view: T['view'], played?: T['step']): T['step'][];
  /** The few to show beside the advice, where the candidates are too many. */
  shortlist?(choice: T['choice']): T['step'][];
  /** The chance as a turn opens. */
  judge(view: T['view']): number;
  /** The chance after each of these legal steps. */
  weigh(choice: T['choice'], view: T['view'], steps: T['step'][]): number[];
  /**
   * In a game of cards: the views that the seat on turn might as well have had, since what it drew could have been
   * any card of the stock. The real one is among them. This alone may look at the whole game, and only a review calls it.
   */
  otherDraws?(game: T['game']): { view: T['view']; weight: number }[];
  /** How well each step would do against a weak opponent. It only ever picks among good steps, and is never shown. */
  valueAgainstWeak?(choice: T['choice'], view: T['view'], steps: T['step'][]): number[];
  /** The figure that most favours one step over the other, if any does. */
  explain(choice: T['choice'], view: T['view'], better: T['step'], worse: T['step']): Reason | undefined;
  classify(choice: T['choice'], view: T['view'], better: T['step'], worse: T['step']): Slip;
}

/** A drill that every profile starts with. Baseline bots never change, so these few fields fix the position. */
export interface Starter {
  bots: string[];
  seed: string;
  houseRules?: HouseRules;
  step: number;
}

export interface Moment {
  turn: number;
  round: number;
  seat: number;
  cards: number;
}

/** The review of a game that has no choices. */
export interface Story {
  kind: 'cards';
  /** Each time that someone came to hold more cards than the leader before them, and than anyone else. */
  leads: Moment[];
  catches: Moment[];
}
