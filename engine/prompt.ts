import type { Params } from './refusal.ts';
import type { Question, Step } from './step.ts';

export type Ending = 'lastHand' | 'flipLimit' | 'ruin' | 'goal' | 'roundLimit' | 'quit';

export interface Result {
  kind: 'over';
  winner: number | null;
  ending: Ending;
}

/** A yes or no with its whole price. */
export interface Offer {
  kind: 'offer';
  seat: number;
  question: Exclude<Question, 'bet'>;
  square: number;
  balance: number;
  price: number;
  feeRate: number;
  /** The price with its fee. */
  total: number;
  affordable: boolean;
  /** Paying would leave nothing to go on with, which can end the game. */
  ruinous: boolean;
  /** The level that the square would have afterwards, and what it would charge a visitor. */
  level: number;
  charge: number;
}

export interface BetPrompt {
  kind: 'bet';
  seat: number;
  question: 'bet';
  square: number;
  /** The largest bet, and the one whose loss ends the game. */
  balance: number;
  /** A right call gains the bet times this. */
  payout: number;
  /** The smallest bet whose win ends the game. It may be more than the balance. */
  winningBet: number;
}

export interface RollPrompt {
  kind: 'roll';
  seat: number;
  /** False for a die that follows from an answer just given. */
  opensTurn: boolean;
  /** False for the casino's die. */
  moves: boolean;
}

export type Choice = Offer | BetPrompt;

/** What a game needs next. */
export type Prompt = { kind: 'flip'; seat: number } | RollPrompt | Choice | Result;

export function isChoice(prompt: Prompt): prompt is Choice {
  return prompt.kind === 'offer' || prompt.kind === 'bet';
}

/** Whether the seat on turn has yet to do anything in it. */
export function opensTurn(prompt: Prompt): boolean {
  if (prompt.kind === 'roll') return prompt.opensTurn;
  return prompt.kind === 'flip' || (prompt.kind === 'offer' && prompt.question === 'two-dice');
}

export function answer(choice: Choice, yes: boolean): Step {
  return { kind: 'answer', question: choice.question, yes };
}

/** The sizes that people reach for. */
export function usualBets({ balance }: BetPrompt): Record<'hundred' | 'quarter' | 'half' | 'all', number> {
  return {
    hundred: Math.min(100, balance),
    quarter: Math.ceil(balance / 4),
    half: Math.ceil(balance / 2),
    all: balance,
  };
}

function isWithin(value: number, least: number, most: number): boolean {
  return Number.isInteger(value) && value >= least && value <= most;
}

export function fits(step: Step, prompt: Prompt): boolean {
  switch (step.kind) {
    case 'flip':
      return prompt.kind === 'flip';
    case 'roll':
      return prompt.kind === 'roll' && isWithin(step.face, 1, 6);
    case 'answer':
      // A bet is accepted by naming it, so only its "no" is an answer.
      return isChoice(prompt) && prompt.question === step.question && !(prompt.kind === 'bet' && step.yes);
    case 'bet':
      return prompt.kind === 'bet' && isWithin(step.amount, 1, prompt.balance);
    case 'quit':
      // Only the two seats of a board game can give up.
      return prompt.kind !== 'over' && prompt.kind !== 'flip' && isWithin(step.seat, 0, 1);
  }
}

/** The parameters with which a refusal says what the game was waiting for. */
export function describeWait(prompt: Prompt): Params {
  const waiting = `waiting.${prompt.kind}`;
  return isChoice(prompt) ? { waiting, question: prompt.question, balance: prompt.balance } : { waiting };
}
