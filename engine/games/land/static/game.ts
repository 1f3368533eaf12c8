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
  WORTH,
} from '../constants.ts';
import { OVER, THROWING, TURN_DONE, TWO_DICE_ASKED, type Phase } from './phase.ts';
import { Player } from './player.ts';
import { Bank, Jail, Land, type Slot } from './slots.ts';

const NO_LAST_ROUND = 2 ** 20;

/** This version passes each payment's terms as arguments. It allocates nothing in play, so simulations use it. */
export class StaticLandGame {
  readonly players: Player[];
  readonly lastRound: number;
  readonly landCounts: boolean;
  readonly slots: Slot[] = Array.from({ length: RING_SIZE }, (_, index) =>
    index === BANK_SLOT ? new Bank() : JAIL_SLOTS.includes(index) ? new Jail() : new Land(),
  );
  /** `lands` has the same indices as `slots`, but holds null for the Bank and the Jails. */
  readonly lands = this.slots.map((slot) => (slot instanceof Land ? slot : null));
  phase: Phase = OVER;
  mover = 0;
  round = 0;
  /** The winner is set once the game is over, and is null in a draw. */
  winner: number | null = null;
  diceLeft = 0;
  points = 0;

  constructor(lastRound = NO_LAST_ROUND, landCounts = false, seats = 2) {
    this.players = Array.from({ length: seats }, () => new Player());
    this.lastRound = lastRound;
    this.landCounts = landCounts;
  }

  start(): void {
    for (const player of this.players) player.standAt(OPENING_MONEY, BANK_SLOT, 0);
    for (const plot of this.lands) plot?.release();
    this.mover = this.players.length - 1;
    this.round = 0;
    this.#passTurn();
  }

  /** Copies another game's position into this game. The other game must be waiting at a question. */
  copyFrom({ players, lands, mover, round, phase }: StaticLandGame): void {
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
    this.round = round;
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

  /** Takes one die's face, and moves the player once all the dice of the throw have been given. */
  throwDice(face: number): void {
    this.points += face;
    if (--this.diceLeft > 0) return;
    const player = this.players[this.mover];
    player.move(this.points);
    this.phase = this.slots[player.position].stepOn(player);
    if (this.phase === TURN_DONE) this.#passTurn();
  }

  canPay(): boolean {
    const { money, position } = this.players[this.mover];
    const land = this.lands[position];
    if (this.phase === TWO_DICE_ASKED) return money >= totalOf(TWO_DICE);
    return money >= totalOf(land ? LEVELS[land.owner ? land.level + 1 : 0].cost : BAIL);
  }

  worthOf(player: Player): number {
    let worth = player.money;
    for (const plot of this.lands) if (this.landCounts && plot?.owner === player) worth += WORTH[plot.level];
    return worth;
  }

  /** Returns true while the game goes on. Nobody can give up here, so only a player with no money is out. */
  terminationCheck(): boolean {
    if (this.players[this.mover].money > 0) return true;
    const next = this.#nextSeat(this.mover);
    return this.#nextSeat(next) !== next;
  }

  #nextSeat(after: number): number {
    let seat = after;
    do seat = seat + 1 === this.players.length ? 0 : seat + 1;
    while (this.players[seat].money === 0);
    return seat;
  }

  #richest(): number | null {
    let richest: number | null = null;
    let most = 0;
    for (let seat = 0; seat < this.players.length; seat++) {
      const worth = this.worthOf(this.players[seat]);
      if (worth >= most) richest = worth > most ? seat : null;
      most = Math.max(most, worth);
    }
    return richest;
  }

  /** Passes the turn on, through any turns that are spent in jail, until the next question or the end of the game. */
  #passTurn(): void {
    for (;;) {
      const next = this.#nextSeat(this.mover);
      if (!this.terminationCheck()) return this.#finish(next);
      const last = this.players[this.mover];
      if (last.money === 0) for (const plot of this.lands) if (plot?.owner === last) plot.release();
      if (next < this.mover && this.round++ === this.lastRound) return this.#finish(this.#richest());
      this.mover = next;
      const player = this.players[next];
      player.payDue(player.money < FIXED_COST ? player.money : FIXED_COST, 0, 0, 0);
      this.phase = TWO_DICE_ASKED;
      if (player.numRoundsInJail === 0) return;
      player.move(0);
    }
  }

  #finish(winner: number | null): void {
    this.winner = winner;
    this.phase = OVER;
  }
}
