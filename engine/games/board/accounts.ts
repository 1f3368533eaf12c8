import { zeros, type Part } from '../../core/ending.ts';
import { isMoney, type GameEvent, type PaymentCode } from '../../core/events.ts';
import type { BoardEvent } from './types.ts';

/** Each line of an account is a part of the count, with the reasons for payment that it gathers. */
export type Lines<Reason> = Partial<Record<Part['kind'], Reason[]>>;

const isMove = (event: GameEvent): event is BoardEvent & { type: 'moved' } => event.type === 'moved';

/** This class sums up each seat's payments and travels, for the end of a game that is played for money. */
export class Accounts<Reason extends PaymentCode> {
  readonly distance: number[];
  /** This is the most money that each seat ever had. */
  readonly peak: number[];
  readonly #books = new Map<PaymentCode, Record<'sum' | 'count' | 'largest', number[]>>();

  constructor(seats: number) {
    this.distance = zeros(seats);
    this.peak = zeros(seats);
  }

  see(event: GameEvent): void {
    if (isMove(event)) this.distance[event.seat] += event.path.length;
    if (!isMoney(event)) return;
    const { seat, reason, amount, balance } = event;
    const { sum, count, largest } = this.of(reason as Reason);
    sum[seat] += amount;
    count[seat]++;
    largest[seat] = Math.max(largest[seat], amount);
    this.peak[seat] = Math.max(this.peak[seat], balance);
  }

  /** Gives each seat's sum, number and largest receipt among the payments for one reason. */
  of(reason: Reason): Record<'sum' | 'count' | 'largest', number[]> {
    const seats = this.peak.length;
    const book = this.#books.get(reason) ?? { sum: zeros(seats), count: zeros(seats), largest: zeros(seats) };
    this.#books.set(reason, book);
    return book;
  }

  /** A line on which nobody has anything is left out. */
  parts(lines: Lines<Reason>): Part[] {
    return (Object.entries(lines) as [Part['kind'], Reason[]][])
      .map(([kind, reasons]) => ({
        kind,
        amounts: this.peak.map((_, seat) => reasons.reduce((sum, reason) => sum + this.of(reason).sum[seat], 0)),
      }))
      .filter(({ amounts }) => amounts.some(Boolean));
  }
}
