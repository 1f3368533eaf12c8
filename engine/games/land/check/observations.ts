// This file collects what the check finds in one game. A difference that could be either a wrong rule or only wrong
// text is held as a doubt, until later output decides which it is.
import { Remarks, type Remark } from '../../../check/remarks.ts';
import { Ledger, type PaymentKind } from './ledger.ts';

interface Doubt extends Remark {
  /** `rule` states the rule that the difference may break. It is reported as the cause if the game goes wrong next. */
  rule?: string;
  /** `quotes` is the payment that the line shows wrongly. If the money is wrong too, a rule is broken. */
  quotes?: PaymentKind;
}

export class Observations {
  readonly ledger = new Ledger();
  /** At this line the program's game diverged from the engine's, so the rest could not be checked. */
  partedAt?: number;
  readonly #remarks = new Remarks<Doubt>();
  #doubts = new Remarks<Doubt>();

  add(remark: Remark): void {
    this.#remarks.add(remark);
  }

  note(topic: string, line: number, message: string): void {
    this.add({ level: 'note', topic, line, message });
  }

  /** Holds back a difference that may turn out to be only the result of an earlier one. */
  doubt(doubt: Doubt): void {
    this.#doubts.add(doubt);
  }

  /** Turns the open doubts into remarks, once the program's game is seen to agree with the engine's. */
  settle(): void {
    for (const doubt of this.#doubts.list()) this.#remarks.add(doubt);
    this.#doubts = new Remarks();
  }

  /** The suspect is the earliest open doubt that names a rule, and so could explain why the game went wrong. */
  get suspect(): Doubt | undefined {
    return this.#doubts
      .list()
      .toSorted((a, b) => a.line - b.line)
      .find(({ rule }) => rule);
  }

  /** Reports that the games have diverged. Any suspect is the cause, and other doubts are dropped as its results. */
  part(topic: string, line: number, message: string, causes?: readonly string[]): void {
    const { suspect } = this;
    const cause = suspect
      ? { ...suspect, message: `${suspect.message} ${suspect.rule}` }
      : { topic, line, message, causes };
    this.add({ level: 'rules', topic: cause.topic, line: cause.line, message: cause.message, causes: cause.causes });
    this.#doubts = new Remarks();
    this.partedAt = line;
  }

  remarks(): Remark[] {
    this.settle();
    const judged = this.#remarks.list().map(({ level, rule, quotes, message, ...rest }) => ({
      ...rest,
      level: quotes && this.ledger.isAlwaysWrong(quotes) ? 'rules' : level,
      message: rule && level === 'rules' ? `${message} ${rule}` : message,
    }));
    return [...judged, ...this.ledger.findings()];
  }
}
