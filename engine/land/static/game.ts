import {
  BAIL,
  BANK_SLOT,
  FIXED_COST,
  JAIL_SLOTS,
  LEVELS,
  OPENING_MONEY,
  RING_SIZE,
  totalOf,
  TWO_DICE,
} from '../tariff.ts';
import { OVER, THROWING, TURN_DONE, TWO_DICE_ASKED, type Phase } from './phase.ts';
import { Player } from './player.ts';
import { Bank, Jail, Land, type Slot } from './slots.ts';

/** Land Monopoly in static scope. It is also the simulator: once built, it allocates nothing. */
export class StaticLandGame {
  readonly players = [new Player(), new Player()];
  readonly slots: Slot[] = Array.from({ length: RING_SIZE }, (_, index) =>
    index === BANK_SLOT ? new Bank() : JAIL_SLOTS.includes(index) ? new Jail() : new Land(),
  );
  /** The same slots where they are land, and otherwise null. */
  readonly lands = this.slots.map((slot) => (slot instanceof Land ? slot : null));
  phase: Phase = OVER;
  /** Once the game is over, this seat has lost. */
  mover = 0;
  diceLeft = 0;
  points = 0;

  /** Clears the table, and runs on to the first question. */
  start(): void {
    this.players[0].standAt(OPENING_MONEY, BANK_SLOT, 0);
    this.players[1].standAt(OPENING_MONEY, BANK_SLOT, 0);
    for (let index = 0; index < RING_SIZE; index++) {
      const land = this.lands[index];
      if (!land) continue;
      land.owner = null;
      land.level = 0;
    }
    this.mover = 1;
    this.#passTurn();
  }

  /** Takes over another game's position, at a question. */
  copyFrom({ players, lands, mover, phase }: StaticLandGame): void {
    players.forEach(({ money, position, numRoundsInJail }, seat) =>
      this.players[seat].standAt(money, position, numRoundsInJail),
    );
    this.lands.forEach((plot, index) => {
      if (!plot) return;
      const owner = lands[index]?.owner;
      plot.owner = owner ? this.players[players.indexOf(owner)] : null;
      plot.level = lands[index]?.level ?? 0;
    });
    this.mover = mover;
    this.phase = phase;
  }

  answer(yes: boolean): void {
    const player = this.players[this.mover];
    if (this.phase === TWO_DICE_ASKED) {
      const accepted = yes && this.canPay();
      if (accepted) player.payDue(TWO_DICE.due, TWO_DICE.handlingFeeRate, 0, 0);
      this.diceLeft = accepted ? 2 : 1;
      this.points = 0;
      this.phase = THROWING;
    } else {
      this.slots[player.position].settle?.(player, yes);
      this.#passTurn();
    }
  }

  /** Takes one die's face, and moves once the whole throw is in. */
  throwDice(face: number): void {
    this.points += face;
    if (--this.diceLeft > 0) return;
    const player = this.players[this.mover];
    player.move(this.points);
    this.phase = this.slots[player.position].stepOn(player);
    if (this.phase === TURN_DONE) this.#passTurn();
  }

  /** Whether the mover has the money for a yes to the open question. */
  canPay(): boolean {
    const { money, position } = this.players[this.mover];
    const land = this.lands[position];
    if (this.phase === TWO_DICE_ASKED) return money >= totalOf(TWO_DICE);
    return money >= totalOf(land ? LEVELS[land.owner ? land.level + 1 : 0].cost : BAIL);
  }

  /** True while the game goes on. */
  terminationCheck(): boolean {
    return this.players[this.mover].money > 0;
  }

  /** Goes through any turns that are spent in jail, to the next question or the end. */
  #passTurn(): void {
    while (this.terminationCheck()) {
      this.mover = 1 - this.mover;
      const player = this.players[this.mover];
      player.payDue(player.money < FIXED_COST ? player.money : FIXED_COST, 0, 0, 0);
      this.phase = TWO_DICE_ASKED;
      if (player.numRoundsInJail === 0) return;
      player.move(0);
    }
    this.phase = OVER;
  }
}
