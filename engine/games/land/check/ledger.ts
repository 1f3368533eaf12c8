// A money line shows only the sum of several payments. The ledger works out which of them a program gets wrong.
import type { Remark } from '../../../check/remarks.ts';

export interface Payment {
  /** What it is for, as in "A paid $525 for two dice". */
  name: string;
  /** The right change of the balance. It is 0 for a case that a program might wrongly charge or reward. */
  amount: number;
  /** The rule, in words that "so it should be" can follow. */
  rule: string;
  /** Set if the assignment leaves the amount open. */
  isRuling?: boolean;
}

export type PaymentKind = Pick<Payment, 'name' | 'amount'>;

/** One money line, and the payments since that player's last. */
interface Sum {
  player: string;
  line: number;
  expected: number;
  shown: number;
  payments: Payment[];
  /** Who has just been in jail, and for how long. With both there, a turn too many shows only in the money. */
  sentences: string;
}

const figure = new Intl.NumberFormat('en', { maximumFractionDigits: 2 });

export function dollars(amount: number): string {
  return `${amount < 0 ? '-' : ''}$${figure.format(Math.abs(amount))}`;
}

const errorOf = ({ shown, expected }: Sum): number => shown - expected;
/** Paying a toll and receiving it share a name. */
const keyOf = ({ name, amount }: PaymentKind): string => `${amount > 0 ? 'income' : 'cost'} ${name}`;

function formatPayment(sum: Sum, { name, amount, rule }: Payment): string {
  const made = amount + errorOf(sum);
  const receives = made > 0 || (made === 0 && amount > 0);
  const right = made * amount < 0 ? `${dollars(Math.abs(amount))} the other way` : dollars(Math.abs(amount));
  return (
    `${sum.player} ${receives ? 'received' : 'paid'} ${dollars(Math.abs(made))} for ${name}. ` +
    `${rule}, so it should be ${right}. ${formatBalance(sum)}.`
  );
}

export function formatBalance({ player, expected, shown }: Pick<Sum, 'player' | 'expected' | 'shown'>): string {
  return `Expected ${player}'s money to be ${dollars(expected)}, but got ${dollars(shown)}`;
}

function formatSum(sum: Sum): string {
  const made = sum.payments.filter(({ amount }) => amount !== 0);
  if (made.length === 0) return `${formatBalance(sum)}. ${sum.player} has had nothing to pay or to receive.`;
  const terms = made.map(
    ({ name, amount }) => `${amount > 0 ? 'receive' : 'pay'} ${dollars(Math.abs(amount))} for ${name}`,
  );
  const before = made.reduce((money, { amount }) => money - amount, sum.expected);
  return `${formatBalance(sum)}. From ${dollars(before)}, ${sum.player} should ${terms.join(', and ')}. ${sum.sentences}`.trim();
}

export class Ledger {
  readonly wrongSums: Sum[] = [];
  /** For each kind of payment, how often the sums that hold it were out by each amount. */
  readonly #errors = new Map<string, Map<number, number>>();

  add(sum: Sum): void {
    const error = errorOf(sum);
    if (error !== 0) this.wrongSums.push(sum);
    for (const key of new Set(sum.payments.map(keyOf))) {
      const counts = this.#errors.get(key) ?? new Map<number, number>();
      this.#errors.set(key, counts.set(error, (counts.get(error) ?? 0) + 1));
    }
  }

  /** Whether the money was wrong after every payment of this kind. */
  isAlwaysWrong(payment: PaymentKind): boolean {
    return this.#errors.get(keyOf(payment))?.has(0) === false;
  }

  findings(): Remark[] {
    return this.wrongSums.map((sum) => {
      const culprit = this.#culpritOf(sum);
      const [topic, message] = culprit ? [keyOf(culprit), formatPayment(sum, culprit)] : ['money', formatSum(sum)];
      return { level: 'rules', topic, line: sum.line, message };
    });
  }

  /** Of the payments that never come out right and are most often out by this much, the one with the most cases. */
  #culpritOf(sum: Sum): Payment | undefined {
    let culprit: Payment | undefined;
    let most = 0;
    for (const payment of sum.payments.filter((each) => this.isAlwaysWrong(each))) {
      const counts = this.#errors.get(keyOf(payment)) ?? new Map<number, number>();
      const times = counts.get(errorOf(sum)) ?? 0;
      if (times < Math.max(...counts.values())) continue;
      // Of two that fit equally well, neither can be named.
      if (times >= most) culprit = times > most ? payment : undefined;
      most = Math.max(most, times);
    }
    return culprit;
  }
}
