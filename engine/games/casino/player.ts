import type { GameEventListener } from '../../core/events.ts';
import { pathFrom } from '../board/ring.ts';
import { RING_SIZE } from './constants.ts';
import type { CasinoEvent, CasinoReason } from './types.ts';

export class Player {
  readonly seat: number;
  readonly name: string;
  balance = 0;
  position = 0;
  inJail = false;
  largestBet: number | null = null;
  readonly #emit: GameEventListener<CasinoEvent>;

  constructor(seat: number, name: string, emit: GameEventListener<CasinoEvent>) {
    this.seat = seat;
    this.name = name;
    this.#emit = emit;
  }

  move(points: number): void {
    const path = pathFrom(this.position, points, RING_SIZE);
    this.position = path[points - 1];
    this.#emit({ type: 'moved', seat: this.seat, path });
  }

  transact(amount: number, reason: CasinoReason, other: number | null = null): void {
    this.balance += amount;
    this.#emit({ type: 'money', seat: this.seat, reason, amount, fee: 0, tax: 0, balance: this.balance, other });
  }

  goToJail(): void {
    this.inJail = true;
    this.#emit({ type: 'jailed', seat: this.seat, rounds: 1 });
  }

  release(): void {
    this.inJail = false;
    this.#emit({ type: 'served', seat: this.seat, left: 0 });
  }
}
