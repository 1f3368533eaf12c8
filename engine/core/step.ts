/** A Step is one entry of a game's record. Each game adds its own kinds of step to the two below. */
export interface Step {
  kind: string;
}

/** A die's face is recorded as a step, just as a player's answer is. */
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

/** A Notation reads and writes a game's own steps as text. The game, not the notation, decides if a step is legal. */
export interface Notation<Own extends Step = Step> {
  /** `parse` is given the words in lower case. */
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

/** Reads a step leniently, ignoring case, extra spaces and full-width characters. */
export function parseStep(notation: Notation, text: string): Step | Roll | Quit | undefined {
  const words = text.normalize('NFKC').trim().toLowerCase().split(/\s+/);
  const number = words.length === 2 ? parseWholeNumber(words[1]) : undefined;
  if (words[0] === 'roll' && number !== undefined) return { kind: 'roll', face: number };
  if (words[0] === 'quit' && number !== undefined) return { kind: 'quit', seat: number };
  return notation.parse(words);
}
