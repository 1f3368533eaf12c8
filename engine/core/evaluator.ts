// What a game gives the coach.
import type { Opponent } from './bot.ts';
import type { Code } from './codes.ts';
import type { GameTypes, TableGame } from './game.ts';
import type { HouseRules } from './house-rules.ts';
import type { Params } from './refusal.ts';
import type { Step } from './step.ts';

/** Something that the coach says, as a code of the message catalogue. Parameters in `money` are amounts. */
export interface Phrase<Of extends string> {
  code: Of;
  params: Params;
}

/** Something about one option that a player can check on the table. */
export type Fact = Phrase<Code<'fact'>>;

type SharedReason = 'closeCall' | 'equallyGood' | 'manyThings' | 'onlyChoice' | 'won' | 'lost' | 'stillAlive';
export type Reason = Phrase<Code<'reason'> | SharedReason>;

/** A rule of thumb that applies to a position, with every step that it allows there. */
export interface RuleOfThumb<Own = Step> extends Phrase<Code<'rule'>> {
  steps: Own[];
}

/** Each seat's chance to win. They add up to 1, with a draw shared out. */
export type Chances = number[];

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

/** Turns what a player gives away into a rating, at a table for two. Written by `npm run train`. */
export interface RatingScale {
  characters: Record<Opponent, number>;
  /** A game's strength is `flawless - slope * rate ** power`, for its rate of loss. */
  flawless: number;
  slope: number;
  power: number;
  usualExposure: number;
  /** Standard deviations: of one game's strength, and of the error that more games do not remove. */
  noise: number;
  styleError: number;
}

/** One game's model. It sees what the seat on turn sees, and its chances assume that all play their best from then on. */
export interface Evaluator<T extends GameTypes = GameTypes> {
  ratingScale: RatingScale;
  /** The steps worth weighing. Given the one played, they differ from it in nothing that does not matter. */
  candidates(choice: T['choice'], view: T['view'], played?: T['step']): T['step'][];
  /** The chances as a turn opens. */
  judge(view: T['view']): Chances;
  /** The chances after each of these legal steps. */
  weigh(choice: T['choice'], view: T['view'], steps: T['step'][]): Chances[];
  /**
   * In a game of cards: the views that the seat on turn might as well have had, since what it drew could have been
   * any card of the stock. The real one is among them. This alone may look at the whole game, and only a review calls it.
   */
  otherDraws?(game: TableGame<T>): { view: T['view']; weight: number }[];
  /** How well each step would do against a weak opponent. Only the Octopus uses this, to pick among good steps. */
  valueAgainstWeak?(choice: T['choice'], view: T['view'], steps: T['step'][]): number[];

  /** For a question that asks for an amount: the amount of a step, and the few steps that a person would think of. */
  scale?(choice: T['choice']): { amountOf(step: T['step']): number; usual: T['step'][] } | undefined;
  /** Whether options graded Good or better are shown as equal, and never held against the player. */
  goodIsEqual?: boolean;
  /** A step that is advised whenever it is Good or better, even if another has a higher chance. */
  isPreferred?(step: T['step']): boolean;
  /** The step that spends nothing, which is the advice once the game is decided. */
  isFree?(step: T['step']): boolean;
  /** A step that anyone would take without thinking. Being right in taking it earns no accuracy. */
  isObvious?(choice: T['choice'], view: T['view'], step: T['step']): boolean;
  /** How tempting a step looks at first sight. Without this, the most tempting is the next best. */
  appeal?(view: T['view'], step: T['step']): number;

  /** What a step gains now, what it risks and what it costs. */
  facts(choice: T['choice'], view: T['view'], step: T['step']): Fact[];
  /** The fact that most favours one step over the other, if any does. */
  explain(choice: T['choice'], view: T['view'], better: T['step'], worse: T['step']): Reason | undefined;
  classify(choice: T['choice'], view: T['view'], better: T['step'], worse: T['step']): Slip;
  ruleOfThumb(choice: T['choice'], view: T['view']): RuleOfThumb<T['step']> | undefined;
}

/** A drill that comes with the app. Baseline bots never change, so these few fields fix the position. */
export interface Starter {
  bots: string[];
  seed: string;
  houseRules?: HouseRules;
  step: number;
  /** The habit that would lead a player to the wrong answer, if one would. */
  habit?: string;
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
