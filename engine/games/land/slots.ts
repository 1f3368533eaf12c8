import type { Landing } from '../board/types.ts';
import { BAIL, BANK_GIFT, LEVELS, PRISON_ROUNDS_ON_BAIL, TOP_LEVEL, totalOf, type Payment } from './constants.ts';
import type { Player } from './player.ts';
import { terms } from './terms.ts';
import type { LandQuestion, LandSquare } from './types.ts';

/** A Proposal is a question that a player must answer before their turn goes on. */
export interface Proposal {
  question: LandQuestion;
  payment: Payment;
  level?: number;
}

export interface Slot {
  print(): string;
  /** Applies the slot's effect to a player who lands on it, or returns the question to ask them first. */
  stepOn(player: Player): Proposal | undefined;
  settle?(player: Player, accepted: boolean): void;
  view(): LandSquare;
  foresee(player: Player): Pick<Landing, 'effect' | 'amount'>;
}

export class Bank implements Slot {
  print(): string {
    return 'Bank';
  }

  stepOn(player: Player): undefined {
    terms.local({ due: 0, income: BANK_GIFT, reason: 'bank' }, () => player.payDue());
  }

  view(): LandSquare {
    return { kind: 'bank', pays: BANK_GIFT };
  }

  foresee(): Pick<Landing, 'effect' | 'amount'> {
    return { effect: 'receive', amount: BANK_GIFT };
  }
}

export class Jail implements Slot {
  print(): string {
    return 'Jail';
  }

  stepOn(): Proposal {
    return { question: 'bail', payment: BAIL };
  }

  settle(player: Player, paysBail: boolean): void {
    if (!paysBail) return player.putToJail();
    terms.local({ ...BAIL, reason: 'bail', prisonRounds: PRISON_ROUNDS_ON_BAIL }, () => {
      player.payDue();
      player.putToJail();
    });
  }

  view(): LandSquare {
    return { kind: 'jail' };
  }

  foresee(): Pick<Landing, 'effect' | 'amount'> {
    return { effect: 'jail', amount: 0 };
  }
}

export class Land implements Slot {
  owner: Player | null = null;
  level = 0;

  print(): string {
    return this.owner ? `${this.owner.name}:Lv${this.level}` : 'Land';
  }

  stepOn(player: Player): Proposal | undefined {
    if (this.owner && this.owner !== player) this.chargeToll(player, this.owner);
    return this.#proposalFor(player);
  }

  settle(player: Player, accepted: boolean): void {
    if (!accepted) return;
    if (this.owner) this.upgradeLand(player);
    else this.buyLand(player);
    const { seat, position: square } = player;
    player.emit(
      this.level === 0 ? { type: 'bought', seat, square } : { type: 'raised', seat, square, level: this.level },
    );
  }

  buyLand(buyer: Player): void {
    terms.local({ ...LEVELS[0].cost, reason: 'buy' }, () => buyer.payDue());
    this.owner = buyer;
  }

  upgradeLand(owner: Player): void {
    terms.local({ ...LEVELS[this.level + 1].cost, reason: 'upgrade' }, () => owner.payDue());
    this.level++;
  }

  release(): void {
    this.owner = null;
    this.level = 0;
  }

  chargeToll(visitor: Player, owner: Player): void {
    const { toll, taxRate } = LEVELS[this.level];
    const paid = Math.min(toll, visitor.money);
    terms.local({ due: paid, reason: 'tollPaid', other: owner.seat }, () => visitor.payDue());
    terms.local({ due: 0, income: paid, taxRate, reason: 'tollReceived', other: visitor.seat }, () => owner.payDue());
  }

  view(): LandSquare {
    const { toll, taxRate } = LEVELS[this.level];
    return {
      kind: 'property',
      owner: this.owner?.seat ?? null,
      level: this.level,
      price: totalOf(LEVELS[0].cost),
      charge: toll,
      rate: taxRate,
    };
  }

  foresee(player: Player): Pick<Landing, 'effect' | 'amount'> {
    const proposal = this.#proposalFor(player);
    if (proposal) return { effect: this.owner ? 'upgrade' : 'buy', amount: totalOf(proposal.payment) };
    if (this.owner === player) return { effect: 'nothing', amount: 0 };
    return { effect: 'pay', amount: LEVELS[this.level].toll };
  }

  #proposalFor(player: Player): Proposal | undefined {
    if (!this.owner) return { question: 'buy', payment: LEVELS[0].cost, level: 0 };
    if (this.owner !== player || this.level === TOP_LEVEL) return undefined;
    return { question: 'upgrade', payment: LEVELS[this.level + 1].cost, level: this.level + 1 };
  }
}
