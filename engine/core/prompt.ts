import type { Code } from './codes.ts';

/** The game waits for a step from a seat. Everyone at the table may see a prompt. */
export interface Wait {
  kind: string;
  seat: number;
  /** Whether that seat has yet to do anything in its turn. */
  opensTurn: boolean;
}

/** A wait in which the seat has something to decide. */
export interface Choice extends Wait {
  question: Code<'question'> | Code<'offer'>;
}

export interface Finish {
  kind: 'over';
  /** Null for a draw. */
  winner: number | null;
  ending: Code<'ending'> | 'quit';
  /** Every seat, from first place to last. */
  ranking: number[];
}

/** What a game needs next. */
export type Prompt = Wait | Finish;

export const isOver = (prompt: Prompt): prompt is Finish => prompt.kind === 'over';
export const isChoice = (prompt: Prompt): prompt is Choice => 'question' in prompt;
export const opensTurn = (prompt: Prompt): boolean => !isOver(prompt) && prompt.opensTurn;
