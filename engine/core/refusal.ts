import type { FaultCode } from './codes.ts';
import type { MessageKey, ParamsArgument } from './messages.ts';

export type Params = Record<string, string | number | readonly unknown[]>;

/** A Fault says why something was refused, as a code that the message catalogue words in the player's language. */
export interface Fault {
  code: FaultCode;
  params: Params;
  file?: string;
}

/** These are the arguments of a Refusal: a code, with the parameters that its message needs. */
type Cause =
  | { [Of in Worded]: [code: Of, ...ParamsArgument<`fault.${Of}`, Params>, file?: string] }[Worded]
  | [code: 'step', params: Params & { waiting: MessageKey; number: number; step: string }];
type Worded = Exclude<FaultCode, 'step'>;

/** A Refusal is an error that the player can act on, as opposed to a bug. */
export class Refusal extends Error {
  readonly fault: Fault;

  /** The constructor accepts a whole fault only so that one made elsewhere can be passed on. */
  constructor(...[cause, params = {}, file]: Cause | [fault: Fault]) {
    const fault = typeof cause === 'string' ? { code: cause, params, file } : cause;
    super(`${fault.code} ${JSON.stringify(fault.params)}`);
    this.name = 'Refusal';
    this.fault = fault;
  }
}

const LONGEST_QUOTE = 60;

/** Cuts a value from a file down to what fits on one line of a message. */
export function quote(value: unknown): string {
  // The replacer visits no more values than the quote could show, so a huge or deeply nested value is still quick.
  let room = LONGEST_QUOTE;
  const text = String(JSON.stringify(value, (_key, inner: unknown) => (room-- > 0 ? inner : undefined)));
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

/** Refuses the first found value that differs from the expected one. If all match, returns how many are not null. */
export function compareDraws<T>(
  code: Extract<FaultCode, `altered${'Card' | 'Price'}`>,
  found: readonly T[],
  expected: readonly T[],
  firstNumber: number,
): number {
  const at = found.findIndex((value, index) => value !== expected[index]);
  if (at >= 0)
    throw new Refusal(code, { number: at + firstNumber, found: String(found[at]), expected: String(expected[at]) });
  return found.filter((value) => value !== null).length;
}

/** Turns a refusal into undefined, and throws any other error again. */
export function ignoreRefusal(error: unknown): undefined {
  if (error instanceof Refusal) return undefined;
  throw error;
}
