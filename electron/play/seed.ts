import { randomBytes } from 'node:crypto';

/** 128 bits from the system's secure source. */
export function freshSeed(): string {
  return randomBytes(16).toString('hex');
}
