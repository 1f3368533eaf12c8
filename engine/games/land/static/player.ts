import { afterTax, BANK_SLOT, OPENING_MONEY, RING_SIZE, withFee } from '../constants.ts';

export class Player {
  money = OPENING_MONEY;
  position = BANK_SLOT;
  numRoundsInJail = 0;

  /** Moves the player forward or, if they are in jail, serves one round of their stay instead. */
  move(points: number): void {
    if (this.numRoundsInJail > 0) {
      this.numRoundsInJail--;
    } else {
      this.position += points;
      if (this.position >= RING_SIZE) this.position -= RING_SIZE;
    }
  }

  payDue(due: number, handlingFeeRate: number, income: number, taxRate: number): void {
    this.money += afterTax(income, taxRate) - withFee(due, handlingFeeRate);
  }

  putToJail(prisonRounds: number): void {
    this.numRoundsInJail = prisonRounds;
  }

  standAt(money: number, position: number, numRoundsInJail: number): void {
    this.money = money;
    this.position = position;
    this.numRoundsInJail = numRoundsInJail;
  }
}
