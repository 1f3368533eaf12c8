import type { GameEventListener } from '../../core/events.ts';
import { pathFrom } from '../board/ring.ts';
import { afterTax, BANK_SLOT, RING_SIZE, withFee } from './constants.ts';
import { terms } from './terms.ts';
import type { LandEvent } from './types.ts';

export class Player {
  readonly seat: number;
  /** The text output always calls the seats A, B, C and D, whatever the players' own names are. */
  readonly name: string;
  readonly emit: GameEventListener<LandEvent>;
  money = 0;
  position = BANK_SLOT;
  numRoundsInJail = 0;

  constructor(seat: number, emit: GameEventListener<LandEvent>) {
    this.seat = seat;
    this.name = 'ABCD'[seat];
    this.emit = emit;
  }

  /** Moves the player forward or, if they are in jail, serves one round of their stay instead. */
  move(points: number): void {
    if (this.numRoundsInJail > 0) {
      this.numRoundsInJail--;
      this.emit({ type: 'served', seat: this.seat, left: this.numRoundsInJail });
    } else {
      const path = pathFrom(this.position, points, RING_SIZE);
      this.position = path[points - 1];
      this.emit({ type: 'moved', seat: this.seat, path });
    }
  }

  payDue(): void {
    const { income, due, taxRate, handlingFeeRate, reason, other } = terms.current;
    const received = afterTax(income, taxRate);
    const paid = withFee(due, handlingFeeRate);
    this.money += received - paid;
    this.emit({
      type: 'money',
      seat: this.seat,
      reason,
      amount: received - paid,
      fee: paid - due,
      tax: income - received,
      balance: this.money,
      other,
    });
  }

  putToJail(): void {
    this.numRoundsInJail = terms.current.prisonRounds;
    this.emit({ type: 'jailed', seat: this.seat, rounds: this.numRoundsInJail });
  }

  printAsset(): string {
    return `Player ${this.name}'s money: ${this.money}`;
  }
}
