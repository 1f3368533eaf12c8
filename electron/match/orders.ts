import { answer, usualBets, type Choice } from '../../engine/prompt.ts';
import type { Step } from '../../engine/step.ts';
import type { Order } from '../contract.ts';

/** The answer that a standing order gives. A payment that leaves no more than the `exposure` is left for the player. */
export function stepByOrder(order: Order | undefined, choice: Choice, exposure: number): Step | undefined {
  if (!order) return undefined;
  if (order.kind === 'never') return answer(choice, false);
  const isSafe = (payment: number): boolean => choice.balance - payment > exposure;
  if (choice.kind === 'bet') {
    if (order.kind !== 'bet') return undefined;
    const amount = usualBets(choice)[order.size];
    return isSafe(amount) ? { kind: 'bet', amount, call: order.call } : undefined;
  }
  const yes = choice.affordable && (order.kind === 'always' || (order.kind === 'upTo' && choice.level <= order.level));
  return yes && !isSafe(choice.total) ? undefined : answer(choice, yes);
}
