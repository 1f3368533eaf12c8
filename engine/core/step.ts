/** One entry of a game's record. Each game has its own kinds, beside the two below. */
export interface Step {
  kind: string;
}

/** A die's face is a step like any answer. */
export interface Roll {
  kind: 'roll';
  face: number;
}

export interface Quit {
  kind: 'quit';
  seat: number;
}

export const FACES = [1, 2, 3, 4, 5, 6];

export const isRoll = (step: Step): step is Roll => step.kind === 'roll';
export const isQuit = (step: Step): step is Quit => step.kind === 'quit';

/** How a game's own steps are written. Whether one is legal is the game's business. */
export interface Notation<Own extends Step = Step> {
  /** The words are in lower case. */
  parse(words: string[]): Own | undefined;
  format(step: Own): string;
}

const WHOLE_NUMBER = /^(\d{1,9}|[1-9]\d{0,2}(,\d{3}){1,2})$/;

export function parseWholeNumber(text = ''): number | undefined {
  return WHOLE_NUMBER.test(text) ? Number(text.replaceAll(',', '')) : undefined;
}

export function formatStep(notation: Notation, step: Step): string {
  if (isRoll(step)) return `roll ${step.face}`;
  return isQuit(step) ? `quit ${step.seat}` : notation.format(step);
}

/** Reads a step as people write it. */
export function parseStep(notation: Notation, text: string): Step | Roll | Quit | undefined {
  const words = text.normalize('NFKC').trim().toLowerCase().split(/\s+/);
  const number = words.length === 2 ? parseWholeNumber(words[1]) : undefined;
  if (words[0] === 'roll' && number !== undefined) return { kind: 'roll', face: number };
  if (words[0] === 'quit' && number !== undefined) return { kind: 'quit', seat: number };
  return notation.parse(words);
}
