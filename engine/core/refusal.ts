import type { FaultCode } from './codes.ts';

export type Params = Record<string, string | number>;

/** Why something was refused, as a code that the message catalogue words in the player's language. */
export interface Fault {
  code: FaultCode;
  params: Params;
  /** The file that was being read or written, if any. */
  file?: string;
}

/** An error that the player can act on, unlike a bug. */
export class Refusal extends Error {
  readonly fault: Fault;

  constructor(code: FaultCode, params: Params = {}, file?: string) {
    super(`${code} ${JSON.stringify(params)}`);
    this.name = 'Refusal';
    this.fault = { code, params, file };
  }
}

const LONGEST_QUOTE = 60;

/** Cuts a value from a file down to what fits on one line of a message. */
export function quote(value: unknown): string {
  // No more values are visited than could be shown, however deeply they nest.
  let room = LONGEST_QUOTE;
  const text = String(JSON.stringify(value, (_key, inner: unknown) => (room-- > 0 ? inner : undefined)));
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

/** Refuses the first value that is not the expected one, and otherwise counts those that there are. */
export function compareDraws<T>(
  code: FaultCode,
  found: readonly T[],
  expected: readonly T[],
  firstNumber: number,
): number {
  const at = found.findIndex((value, index) => value !== expected[index]);
  if (at >= 0)
    throw new Refusal(code, { number: at + firstNumber, found: String(found[at]), expected: String(expected[at]) });
  return found.filter((value) => value !== null).length;
}
