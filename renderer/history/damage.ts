import { CallError } from '../app/api.ts';

export function isDamage(error: unknown): error is CallError {
  return error instanceof CallError && ['gameDamaged', 'gameAltered'].includes(error.fault.code);
}
