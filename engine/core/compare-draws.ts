import type { FaultCode } from './codes.ts';
import { Refusal } from './refusal.ts';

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
