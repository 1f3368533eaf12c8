import type { Code } from './codes.ts';

/** A Wait says that the game needs a step from a seat. Everyone at the table may see it, so it must hold no secret. */
export interface Wait {
  kind: string;
  seat: number;
  /** `opensTurn` is true if the seat has not yet done anything in its turn. */
  opensTurn: boolean;
}

/** A Choice is a wait in which the seat has something to decide. */
export interface Choice extends Wait {
  question: Code<'question'> | Code<'offer'>;
}

export interface Finish {
  kind: 'over';
  /** The winner is null in a draw. */
  winner: number | null;
  ending: Code<'ending'> | 'quit';
  /** The ranking lists every seat, from first place to last. */
  ranking: number[];
}

export type Prompt = Wait | Finish;

export const isOver = (prompt: Prompt): prompt is Finish => prompt.kind === 'over';
export const isChoice = (prompt: Prompt): prompt is Choice => 'question' in prompt;
export const opensTurn = (prompt: Prompt): boolean => !isOver(prompt) && prompt.opensTurn;
