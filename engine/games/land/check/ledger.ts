// A printed balance shows only the sum of several payments. The ledger works out which of them a program gets wrong.
import type { Remark } from '../../../check/remarks.ts';
import { FIXED_COST, LEVELS } from '../constants.ts';

export interface Payment {
  /** The name says what the payment is for, as "two dice" does in "A paid $525 for two dice". */
  name: string;
  /** The amount is the correct change in balance. It is 0 where a program might wrongly charge or pay. */
  amount: number;
  /** The rule is worded so that a message can continue with ", so it should be $525". */
  rule: string;
  /** `isRuling` is true if the assignment leaves the amount open, so that the amount is only this project's choice. */
  isRuling?: boolean;
  /** `like` names a payment that a program probably makes with the same code, and so with the same error. */
  like?: string;
  /** `likelyError` is the error of a program that takes the whole amount from a player who has less. */
  likelyError?: number;
}

export type PaymentKind = Pick<Payment, 'name' | 'amount'>;

/** A Sum is one printed balance, with the payments made since that player's previous balance was printed. */
interface Sum {
  player: string;
  line: number;
  turn: number;
  expected: number;
  shown: number;
  payments: Payment[];
  /** `sentences` says who was just in jail and for how long. With both there, an extra turn shows only in the money. */
  sentences: string;
}

const AFTER_TAX = LEVELS.map(({ taxRate }) => 1 - taxRate / 100);

const figure = new Intl.NumberFormat('en', { maximumFractionDigits: 2 });

export function dollars(amount: number): string {
  return `${amount < 0 ? '-' : ''}$${figure.format(Math.abs(amount))}`;
}

const errorOf = ({ shown, expected }: Sum): number => shown - expected;
/** The key includes the direction of a payment, because paying a toll and receiving it have the same name. */
const keyOf = ({ name, amount }: PaymentKind): string => `${amount > 0 ? 'income' : 'cost'} ${name}`;

/** A program has one piece of code for all the levels, so a payment that is wrong at several of them is one fault. */
export const topicOf = (payment: PaymentKind): string => keyOf(payment).replace(/level \d+/, 'level');

function formatPayment(sum: Sum, { name, amount, rule }: Payment): string {
  const made = amount + errorOf(sum);
  const receives = made > 0 || (made === 0 && amount > 0);
  const sumDue = dollars(Math.abs(amount));
  const right =
    made * amount < 0 ? `${sum.player} should ${amount > 0 ? 'receive' : 'pay'} ${sumDue}` : `it should be ${sumDue}`;
  return (
    `${sum.player} ${receives ? 'received' : 'paid'} ${dollars(Math.abs(made))} for ${name}. ` +
    `${rule}, so ${right}. ${formatBalance(sum)}.`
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
  /** For each kind of payment, this map counts how often the balances that included it were wrong by each amount. */
  readonly #errors = new Map<string, Map<number, number>>();

  add(sum: Sum): void {
    const error = errorOf(sum);
    if (error !== 0) this.wrongSums.push(sum);
    for (const key of new Set(sum.payments.map(keyOf))) {
      const counts = this.#errors.get(key) ?? new Map<number, number>();
      this.#errors.set(key, counts.set(error, (counts.get(error) ?? 0) + 1));
    }
  }

  /** Says whether the printed balance was wrong after every payment of this kind. */
  isAlwaysWrong(payment: PaymentKind): boolean {
    return this.#errors.get(keyOf(payment))?.has(0) === false;
  }

  findings(): Remark[] {
    const culprits = this.wrongSums.map((sum) => this.#culpritOf(sum));
    const known = new Map<string, number>();
    // The shortest sums come first, since they leave the least doubt about which payment is wrong, and by how much.
    const blamed = this.wrongSums
      .map((sum, index) => ({ sum, culprit: culprits[index] }))
      .toSorted((a, b) => a.sum.payments.length - b.sum.payments.length);
    const errorIn = ({ name, like = name, amount }: Payment): number =>
      known.get(keyOf({ name, amount })) ?? known.get(keyOf({ name: like, amount })) ?? 0;

    return blamed.map(({ sum, culprit }) => {
      const { line, payments } = sum;
      const isExplained = payments.reduce((total, payment) => total + errorIn(payment), 0) === errorOf(sum);
      if (culprit && !known.has(keyOf(culprit)) && !isExplained) known.set(keyOf(culprit), errorOf(sum));
      const isAlone = culprit && known.get(keyOf(culprit)) === errorOf(sum);
      if (culprit && (isAlone || !isExplained))
        return {
          level: 'rules',
          topic: topicOf(culprit),
          line,
          message: formatPayment(sum, culprit),
          causes: this.#causesOf(sum, culprit),
        };
      // With both players in jail, a stay of the wrong length shows only as a fixed cost too many or too few.
      if (sum.sentences && !isExplained && errorOf(sum) % FIXED_COST === 0 && payments.some(({ like }) => like))
        return { level: 'rules', topic: 'turn', line, message: formatSum(sum) };
      const causes = payments.flatMap(({ name, like = name, amount }) =>
        [name, like].map((each) => topicOf({ name: each, amount })),
      );
      return { level: 'rules', topic: 'money', line, message: formatSum(sum), causes: [...new Set(causes)].sort() };
    });
  }

  /** A payment's error may come from the code that it shares with another, or from a wrong toll that was duly taxed. */
  #causesOf(sum: Sum, { name, like, amount }: Payment): string[] {
    if (like) return [topicOf({ name: like, amount })];
    const cost = { name, amount: -amount };
    const shares = [...(this.#errors.get(keyOf(cost))?.keys() ?? [])].map((error) => errorOf(sum) / -error);
    return amount > 0 && shares.some((share) => AFTER_TAX.some((rest) => Math.abs(share - rest) < 0.01))
      ? [topicOf(cost)]
      : [];
  }

  // Finds the payment to blame for a wrong sum. A candidate never comes out right, and is most often wrong by this
  // sum's error. The candidate that has had this error most often is blamed.
  #culpritOf(sum: Sum): Payment | undefined {
    let culprit = sum.payments.find(({ likelyError }) => likelyError === errorOf(sum));
    if (culprit) return culprit;
    let most = 0;
    for (const payment of sum.payments.filter((each) => this.isAlwaysWrong(each))) {
      const counts = this.#errors.get(keyOf(payment)) ?? new Map<number, number>();
      const times = counts.get(errorOf(sum)) ?? 0;
      if (times < Math.max(...counts.values())) continue;
      // If two payments explain the error equally well, neither is blamed.
      if (times >= most) culprit = times > most ? payment : undefined;
      most = Math.max(most, times);
    }
    return culprit;
  }
}
