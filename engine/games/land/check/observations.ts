// What has been found in one game. Some differences could be a wrong rule or only wrong text, and what follows decides.
import { Remarks, type Remark } from '../../../check/remarks.ts';
import { Ledger, type PaymentKind } from './ledger.ts';

interface Doubt extends Remark {
  /** The rule that it would break. It is named as the cause if the game goes wrong next. */
  rule?: string;
  /** The payment whose amount it gets wrong. It is a wrong rule if the money bears it out. */
  quotes?: PaymentKind;
}

export class Observations {
  readonly ledger = new Ledger();
  /** The line at which the program's game and ours parted, so that the rest could not be followed. */
  partedAt?: number;
  readonly #remarks = new Remarks<Doubt>();
  #doubts = new Remarks<Doubt>();

  add(remark: Remark): void {
    this.#remarks.add(remark);
  }

  note(topic: string, line: number, message: string): void {
    this.add({ level: 'note', topic, line, message });
  }

  /** For a difference that may be only the result of an earlier one. */
  doubt(doubt: Doubt): void {
    this.#doubts.add(doubt);
  }

  /** The game went on as ours did, so the doubts stand as they are. */
  settle(): void {
    for (const doubt of this.#doubts.list()) this.#remarks.add(doubt);
    this.#doubts = new Remarks();
  }

  /** The earliest open doubt that could explain a game going wrong. */
  get suspect(): Doubt | undefined {
    return this.#doubts.list().find(({ rule }) => rule);
  }

  /** Reports why the games parted. The suspect is the cause if there is one, and the other doubts are its results. */
  part(topic: string, line: number, message: string): void {
    const { suspect } = this;
    const cause = suspect ? { ...suspect, message: `${suspect.message} ${suspect.rule}` } : { topic, line, message };
    this.add({ level: 'rules', topic: cause.topic, line: cause.line, message: cause.message });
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
