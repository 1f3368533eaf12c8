import { answer, usualBets, type Choice } from '../../engine/prompt.ts';
import type { Step } from '../../engine/step.ts';
import type { Order } from '../contract.ts';

/** The answer that a standing order gives. Whatever could lose the game is left for the player. */
export function obey(order: Order | undefined, choice: Choice): Step | undefined {
  if (!order) return undefined;
  if (order.kind === 'never') return answer(choice, false);
  if (choice.kind === 'bet') {
    if (order.kind !== 'bet') return undefined;
    const amount = usualBets(choice)[order.size];
    return amount < choice.balance ? { kind: 'bet', amount, call: order.call } : undefined;
  }
  const yes = choice.affordable && (order.kind === 'always' || (order.kind === 'upTo' && choice.level <= order.level));
  return yes && choice.ruinous ? undefined : answer(choice, yes);
}
