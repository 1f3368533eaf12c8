import type { Opponent } from './bot.ts';
import type { GameTypes, TableGame } from './game.ts';
import type { HouseRules } from './house-rules.ts';
import type { KeyPart } from './messages.ts';
import type { Params } from './refusal.ts';
import type { Step } from './step.ts';

/** A Phrase is something that the coach says, as a code of the message catalogue and that message's parameters. */
export interface Phrase<Of extends string> {
  code: Of;
  params: Params;
}

/** A Fact is a statement about one option that a player can check by looking at the table. */
export type Fact = Phrase<KeyPart<'fact.'>>;

export interface Reason extends Phrase<KeyPart<'why.'>> {
  /** These sentences follow, to say what comes of it, or to rule out a third option that it would speak for. */
  also?: Reason[];
}

/** A RuleOfThumb is a simple guideline that applies to a position, with the step that it gives there. */
export interface RuleOfThumb<Own = Step> extends Phrase<KeyPart<'thumb.'>> {
  step: Own;
}

/** Chances holds each seat's chance to win. The chances add up to 1, because a draw is shared among the seats. */
export type Chances = number[];

/** A Habit is a kind of mistake. Each habit belongs to one kind of question. */
export type Habit = KeyPart<'habit.', '.did'>;

export interface Slip {
  habit: Habit;
  /** The habit's message quotes these figures, each averaged over the game's slips of that habit. */
  figures?: Record<string, number>;
  /** The outline is a few coarse features of the position. Slips with the same habit and outline become one drill. */
  outline: (string | number)[];
}

/** A RatingScale turns the chance given away in a game for two into a rating. `npm run train` writes it. */
export interface RatingScale {
  characters: Record<Opponent, number>;
  /** A player's strength in one game is `flawless - slope * rate ** power`, where `rate` is their rate of loss. */
  flawless: number;
  slope: number;
  power: number;
  usualExposure: number;
  /** `noise` is the standard deviation of one game's strength, and `styleError` of what more games cannot remove. */
  noise: number;
  styleError: number;
}

/** An OtterCurve lists the Otter's rating at some of its levels, the lowest first. `npm run train` writes it. */
export type OtterCurve = readonly { rating: number; level: number }[];

/** A Temptation is a step that a person would think of. Each point of lure makes it e times as likely at first sight. */
export interface Temptation<Own = Step> {
  step: Own;
  lure: number;
}

/** A LikelyOwner is the seat that will probably own a square at the end, or null if that is in doubt or settled. */
export type LikelyOwner = { seat: number; chance: number } | null;

/** A SquareChange has a seat's chance of owning a square at the end, after one move and after another. */
export interface SquareChange {
  square: number;
  seat: number;
  chance: number;
  otherChance: number;
}

export interface Surveyor<T extends GameTypes = GameTypes> {
  owners(view: T['view'], step: T['step']): LikelyOwner[];
  /** Lists the squares that two steps change. If the reason names some of them, it lists only those. */
  changes(view: T['view'], step: T['step'], other: T['step'], reason: Reason): SquareChange[];
}

export interface Dealer<T extends GameTypes = GameTypes> {
  /** Lists equally likely copies of the game. They depend only on what the seat on turn sees. */
  deals(game: TableGame<T>, count: number): TableGame<T>[];
  /** Picks a step, and gives the mover's chance after it, quickly enough to play through every deal. */
  glance(view: T['view']): { step: T['step']; chance: number };
}

/** An Evaluator is one game's model. It sees only what the seat on turn sees, and assumes best play by all. */
export interface Evaluator<T extends GameTypes = GameTypes> {
  ratingScale: RatingScale;
  otterCurve: OtterCurve;
  /** Returns how far the gap between two options' chances is usually out at this table, by the `rollouts` benchmark. */
  measuredError(view: T['view']): number;
  /** Lists the steps worth weighing. They copy from the `played` step any detail that does not affect the chances. */
  candidates(choice: T['choice'], view: T['view'], played?: T['step']): T['step'][];
  judge(view: T['view']): Chances;
  weigh(choice: T['choice'], view: T['view'], steps: T['step'][]): Chances[];
  /** If `weigh` is slow, this does the same with less search, for the Otter. */
  weighQuickly?(choice: T['choice'], view: T['view'], steps: T['step'][]): Chances[];
  /** If the search behind `weigh` has been through the next throw already, this gives the chances after each face. */
  afterEachThrow?(game: TableGame<T>): Chances[];
  // In a card game, lists the views that the seat on turn would have had after each possible draw, the real one
  // included. Only this method may look at hidden cards, and only a review calls it, to measure luck.
  otherDraws?(game: TableGame<T>): { view: T['view']; weight: number }[];
  /** Only a card game has this. It imagines the cards that the seat on turn cannot see, for lines and for exploring. */
  dealer?: Dealer<T>;
  /** A model has this if it forecasts who will own each square. */
  surveyor?: Surveyor<T>;
  // Says whether a step's chance was worked out to the end of the game. A model that omits this method must give a
  // chance of 0 or 1 only when it has proved it.
  isExact?(view: T['view'], step: T['step'], isSureWin: boolean): boolean;
  /** Scores each step against a weak opponent. Only the strongest bot uses the scores, to pick among good steps. */
  valueAgainstWeak?(choice: T['choice'], view: T['view'], steps: T['step'][]): number[];

  /** If the question asks for an amount, says how to read it from a step and which steps a person would consider. */
  scale?(choice: T['choice']): { amountOf(step: T['step']): number; usual: T['step'][] } | undefined;
  /** If this is true, options graded Good or better are shown as equal, and are never held against the player. */
  goodIsEqual?: boolean;
  /** A preferred step is advised whenever it is graded Good or better, even if another has a higher chance. */
  isPreferred?(step: T['step']): boolean;
  /** A free step spends nothing, and is the advice once the game is decided. */
  isFree?(step: T['step']): boolean;
  /** An obvious step is one that anyone would take without thinking, so taking it rightly adds nothing to accuracy. */
  isObvious?(choice: T['choice'], view: T['view'], step: T['step']): boolean;
  /** Scores how tempting a step looks at first sight. By default, the next best step is the most tempting. */
  appeal?(view: T['view'], step: T['step']): number;
  /** Lists the steps among which the Otter makes its mistakes. */
  temptations(choice: T['choice'], view: T['view']): Temptation<T['step']>[];
  /** If first sight serves worse at some stage of the game, the Otter adds this many levels there to stay as strong. */
  difficulty?(view: T['view']): number;
  /** A weak Otter sinks this many times as far as usual at this stage, so that it gives as much away at every stage. */
  forgiveness?(view: T['view']): number;

  /** Lists what a step gains now, what it risks and what it costs. */
  facts(choice: T['choice'], view: T['view'], step: T['step']): Fact[];
  // Returns the reason that most favours the better step over the worse one, or undefined if none does. `faulted` has
  // every step that is graded an inaccuracy or worse, and the reason must not favour one of them still more. If
  // `anyWillDo`, the caller asks only whether there is a reason, so the quickest to find may be given.
  explain(
    choice: T['choice'],
    view: T['view'],
    better: T['step'],
    worse: T['step'],
    faulted: T['step'][],
    anyWillDo?: boolean,
  ): Reason | undefined;
  classify(choice: T['choice'], view: T['view'], better: T['step'], worse: T['step']): Slip;
  ruleOfThumb(choice: T['choice'], view: T['view']): RuleOfThumb<T['step']> | undefined;
}

/** A BuiltInDrill comes with the app. The baseline bots never change, so replaying them recreates its position. */
export interface BuiltInDrill {
  bots: string[];
  seed: string;
  houseRules?: HouseRules;
  step: number;
  /** `habit` names the habit, if there is one, that would lead a player to the wrong answer. */
  habit?: string;
}

export interface Moment {
  turn: number;
  round: number;
  seat: number;
  cards: number;
}

/** A Story is the review of a game that has no choices. */
export interface Story {
  kind: 'cards';
  /** `leads` lists each moment at which a different player came to hold the most cards alone. */
  leads: Moment[];
  catches: Moment[];
}
