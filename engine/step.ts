export const QUESTIONS = ['two-dice', 'buy', 'upgrade', 'bail', 'bet'] as const;
export type Question = (typeof QUESTIONS)[number];

export const CALLS = ['high', 'low'] as const;
export type Call = (typeof CALLS)[number];

/** One entry of a game's record. A die's face is a step like any answer. */
export type Step =
  | { kind: 'flip' }
  | { kind: 'roll'; face: number }
  | { kind: 'answer'; question: Question; yes: boolean }
  | { kind: 'bet'; amount: number; call: Call }
  | { kind: 'quit'; seat: number };

export function formatStep(step: Step): string {
  switch (step.kind) {
    case 'flip':
      return 'flip';
    case 'roll':
      return `roll ${step.face}`;
    case 'answer':
      return `${step.question} ${step.yes ? 'yes' : 'no'}`;
    case 'bet':
      return `bet ${step.amount} ${step.call}`;
    case 'quit':
      return `quit ${step.seat}`;
  }
}

const WHOLE_NUMBER = /^(\d{1,9}|[1-9]\d{0,2}(,\d{3}){1,2})$/;

export function parseWholeNumber(text: string): number | undefined {
  return WHOLE_NUMBER.test(text) ? Number(text.replaceAll(',', '')) : undefined;
}

/** Reads a step as people write it. Whether it is legal is the game's business. */
export function parseStep(text: string): Step | undefined {
  const [verb, ...rest] = text.normalize('NFKC').trim().toLowerCase().split(/\s+/, 4);
  if (verb === 'flip' && rest.length === 0) return { kind: 'flip' };

  const question = QUESTIONS.find((name) => name === verb);
  if (question && rest.length === 1 && (rest[0] === 'yes' || rest[0] === 'no')) {
    return { kind: 'answer', question, yes: rest[0] === 'yes' };
  }

  const number = parseWholeNumber(rest[0] ?? '');
  if (number === undefined) return undefined;
  if (verb === 'roll' && rest.length === 1) return { kind: 'roll', face: number };
  if (verb === 'quit' && rest.length === 1) return { kind: 'quit', seat: number };

  const call = CALLS.find((name) => name === rest[1]);
  if (verb === 'bet' && rest.length === 2 && call) return { kind: 'bet', amount: number, call };
  return undefined;
}
