import { Refusal, type Fault } from '../../engine/refusal.ts';

export function faultOf(error: unknown): Fault {
  if (error instanceof Refusal) return error.fault;
  console.error(error);
  return { code: 'unexpected', params: { detail: String(error) } };
}
