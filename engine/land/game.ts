import type { GameEvent } from '../events.ts';
import { TableGame } from '../game.ts';
import { opensTurn, type Offer, type Prompt } from '../prompt.ts';
import { pathFrom } from '../ring.ts';
import type { Step } from '../step.ts';
import { cellPrefix, drawRing } from '../text-board.ts';
import type { BoardView, Reach } from '../view.ts';
import { worstThrowAndTurn, worstTurn } from './exposure.ts';
import { Player } from './player.ts';
import { Bank, Jail, Land, type Proposal, type Slot } from './slots.ts';
import {
  BANK_SLOT,
  FIXED_COST,
  JAIL_SLOTS,
  LEVELS,
  OPENING_MONEY,
  RING_SIZE,
  SIDE,
  taken,
  TWO_DICE,
} from './tariff.ts';
import { terms } from './terms.ts';
import { ask, tell } from './text.ts';

const TWO_DICE_PROPOSAL: Proposal = { question: 'two-dice', payment: TWO_DICE };
const LONGEST_THROW = 12;

function createSlot(index: number): Slot {
  if (index === BANK_SLOT) return new Bank();
  return JAIL_SLOTS.includes(index) ? new Jail() : new Land();
}

/** Land Monopoly, with its payments in dynamic scope. */
export class LandGame extends TableGame {
  readonly players = [new Player(0, this.emit), new Player(1, this.emit)];
  readonly slots = Array.from({ length: RING_SIZE }, (_, index) => createSlot(index));
  /** Under the short game's house rule. */
  readonly lastRound?: number;
  /** The open question. Without one, the game waits for a die. */
  #proposal?: Proposal;
  #diceToThrow = 0;
  #dice: readonly number[] = [];

  constructor(lastRound?: number) {
    super();
    this.lastRound = lastRound;
  }

  /** Takes one die's face, and moves once the whole throw is in. */
  throwDice(face: number): void {
    this.#dice = [...this.#dice, face];
    if (this.#dice.length < this.#diceToThrow) return;

    const player = this.players[this.mover];
    this.emit({ type: 'rolled', seat: player.seat, faces: [...this.#dice], moves: true });
    player.move(this.#dice.reduce((sum, points) => sum + points));
    this.#proposal = this.slots[player.position].stepOn(player);
    if (!this.#proposal) this.#endTurn();
  }

  /** True while the game goes on. */
  terminationCheck(): boolean {
    return this.players.every((player) => player.money > 0);
  }

  /** A player with no money is not drawn. */
  printCellPrefix(position: number): string {
    const here = this.players.filter((player) => player.position === position && player.money > 0);
    return cellPrefix(here.map((player) => player.name));
  }

  printGameBoard(): string[] {
    const cells = this.slots.map((slot, position) => this.printCellPrefix(position) + slot.print().padEnd(5));
    return drawRing(cells, SIDE);
  }

  scores(): number[] {
    return this.players.map((player) => player.money);
  }

  view(): BoardView {
    return {
      game: 'land',
      turn: this.turn,
      round: Math.ceil(this.turn / 2),
      mover: this.mover,
      scores: this.scores(),
      columns: SIDE,
      rows: SIDE,
      squares: this.slots.map((slot) => slot.view()),
      positions: this.players.map((player) => player.position),
      jail: this.players.map((player) => player.numRoundsInJail),
      dice: [...this.#dice],
      lastRound: this.lastRound,
    };
  }

  reach(): Reach[] {
    if (!opensTurn(this.prompt)) return [];
    const player = this.players[this.mover];
    return pathFrom(player.position, LONGEST_THROW, RING_SIZE).map((square, index) => ({
      square,
      points: index + 1,
      ...this.slots[square].foresee(player),
    }));
  }

  exposure(): number {
    const player = this.players[this.mover];
    if (this.#proposal === TWO_DICE_PROPOSAL) return worstThrowAndTurn(this.slots, player);
    return worstTurn(this.slots, player, player.position);
  }

  tell(event: GameEvent): string[] {
    return tell(event, this);
  }

  ask(choice: Offer): string {
    return ask(choice);
  }

  protected pending(): Prompt {
    if (!this.#proposal) return { kind: 'roll', seat: this.mover, opensTurn: false, moves: true };
    return this.#quote(this.#proposal);
  }

  protected begin(): void {
    for (const player of this.players) {
      terms.local({ due: 0, income: OPENING_MONEY, reason: 'deposit' }, () => player.payDue());
    }
    this.#startTurn();
  }

  protected take(step: Step): void {
    if (step.kind === 'roll') this.throwDice(step.face);
    else if (step.kind === 'answer' && this.#proposal) this.#answer(this.#proposal, step.yes);
  }

  protected copyTable(): LandGame {
    const copy = new LandGame(this.lastRound);
    this.players.forEach(({ money, position, numRoundsInJail }, seat) => {
      Object.assign(copy.players[seat], { money, position, numRoundsInJail });
    });
    this.slots.forEach((slot, index) => {
      if (!(slot instanceof Land) || !slot.owner) return;
      Object.assign(copy.slots[index], { owner: copy.players[slot.owner.seat], level: slot.level });
    });
    copy.#proposal = this.#proposal;
    copy.#diceToThrow = this.#diceToThrow;
    copy.#dice = this.#dice;
    return copy;
  }

  #startTurn(): void {
    const player = this.players[this.mover];
    this.turn++;
    this.emit({ type: 'turn', seat: player.seat });
    terms.local({ due: Math.min(terms.current.due, player.money) }, () => player.payDue());
    if (player.numRoundsInJail > 0) {
      player.move(0);
      this.#endTurn();
    } else {
      this.#proposal = TWO_DICE_PROPOSAL;
    }
  }

  #answer({ question, payment }: Proposal, yes: boolean): void {
    const player = this.players[this.mover];
    const accepted = yes && taken(payment) <= player.money;
    this.#proposal = undefined;
    if (!accepted) this.emit({ type: yes ? 'cannotPay' : 'declined', seat: player.seat, question });

    if (question === 'two-dice') {
      if (accepted) terms.local({ ...payment, reason: 'twoDice' }, () => player.payDue());
      this.#diceToThrow = accepted ? 2 : 1;
      this.#dice = [];
    } else {
      this.slots[player.position].settle?.(player, accepted);
      this.#endTurn();
    }
  }

  #endTurn(): void {
    const other = 1 - this.mover;
    if (!this.terminationCheck()) return this.finish(other, 'ruin');
    if (this.turn / 2 === this.lastRound) {
      const [first, second] = this.scores();
      return this.finish(first === second ? null : Number(second > first), 'roundLimit');
    }
    this.mover = other;
    this.#startTurn();
  }

  #quote({ question, payment, level = 0 }: Proposal): Offer {
    const { seat, position, money } = this.players[this.mover];
    const total = taken(payment);
    return {
      kind: 'offer',
      seat,
      question,
      square: position,
      balance: money,
      price: payment.due,
      feeRate: payment.handlingFeeRate,
      total,
      affordable: total <= money,
      // The next turn's fixed cost would take whatever is left.
      ruinous: total <= money && money - total <= FIXED_COST,
      level,
      charge: LEVELS[level].toll,
    };
  }
}
