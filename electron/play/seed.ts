import { randomBytes } from 'node:crypto';

export function freshSeed(): string {
  return randomBytes(16).toString('hex');
}
