import { BAIL, BANK_GIFT, LEVELS, PRISON_ROUNDS, PRISON_ROUNDS_ON_BAIL, TOP_LEVEL, totalOf } from '../constants.ts';
import { BAIL_ASKED, BUY_ASKED, TURN_DONE, UPGRADE_ASKED, type Phase } from './phase.ts';
import type { Player } from './player.ts';

export interface Slot {
  /** Applies the slot's effect to a player who lands on it, and returns the next phase, which may be a question. */
  stepOn(player: Player): Phase;
  /** Carries out the player's answer to the slot's question. A yes that the player cannot pay for counts as a no. */
  settle?(player: Player, yes: boolean): void;
}

export class Bank implements Slot {
  stepOn(player: Player): Phase {
    player.payDue(0, 0, BANK_GIFT, 0);
    return TURN_DONE;
  }
}

export class Jail implements Slot {
  stepOn(): Phase {
    return BAIL_ASKED;
  }

  settle(player: Player, yes: boolean): void {
    if (!yes || totalOf(BAIL) > player.money) return player.putToJail(PRISON_ROUNDS);
    player.payDue(BAIL.due, BAIL.handlingFeeRate, 0, 0);
    player.putToJail(PRISON_ROUNDS_ON_BAIL);
  }
}

export class Land implements Slot {
  owner: Player | null = null;
  level = 0;

  stepOn(player: Player): Phase {
    if (!this.owner) return BUY_ASKED;
    if (this.owner === player) return this.level < TOP_LEVEL ? UPGRADE_ASKED : TURN_DONE;
    this.chargeToll(player, this.owner);
    return TURN_DONE;
  }

  settle(player: Player, yes: boolean): void {
    if (!yes || totalOf(LEVELS[this.owner ? this.level + 1 : 0].cost) > player.money) return;
    if (this.owner) this.upgradeLand(player);
    else this.buyLand(player);
  }

  buyLand(buyer: Player): void {
    const { due, handlingFeeRate } = LEVELS[0].cost;
    buyer.payDue(due, handlingFeeRate, 0, 0);
    this.owner = buyer;
  }

  upgradeLand(owner: Player): void {
    const { due, handlingFeeRate } = LEVELS[this.level + 1].cost;
    owner.payDue(due, handlingFeeRate, 0, 0);
    this.level++;
  }

  release(): void {
    this.owner = null;
    this.level = 0;
  }

  chargeToll(visitor: Player, owner: Player): void {
    const { toll, taxRate } = LEVELS[this.level];
    const paid = Math.min(toll, visitor.money);
    visitor.payDue(paid, 0, 0, 0);
    owner.payDue(0, 0, paid, taxRate);
  }
}
