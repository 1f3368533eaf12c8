import type { OverEvent } from '../../core/events.ts';
import type { WaitMessage } from '../../core/game.ts';
import { opensTurn } from '../../core/prompt.ts';
import { BoardGame, isDie } from '../board/game.ts';
import { cellPrefix, drawRing, pathFrom } from '../board/ring.ts';
import type { Landing } from '../board/types.ts';
import {
  BANK_SLOT,
  FIXED_COST,
  JAIL_SLOTS,
  LEVELS,
  OPENING_MONEY,
  RING_SIZE,
  SIDE,
  TOP_LEVEL,
  totalOf,
  TWO_DICE,
  WORTH,
} from './constants.ts';
import { dearSquaresAhead, LONGEST_THROW } from './dear-stretch.ts';
import { worstThrowAndTurn, worstTurn } from './exposure.ts';
import { Player } from './player.ts';
import { Bank, Jail, Land, type Proposal, type Slot } from './slots.ts';
import { terms } from './terms.ts';
import { ask, tell } from './text.ts';
import { LAND_NOTATION, type LandEvent, type LandOffer, type LandTypes, type LandView } from './types.ts';

const TWO_DICE_PROPOSAL: Proposal = { question: 'two-dice', payment: TWO_DICE };

function createSlot(index: number): Slot {
  if (index === BANK_SLOT) return new Bank();
  return JAIL_SLOTS.includes(index) ? new Jail() : new Land();
}

/** In this version of Land, payments read their terms from a dynamic scope. static/ has the other version. */
export class LandGame extends BoardGame<LandTypes> {
  readonly notation = LAND_NOTATION;
  readonly players: Player[];
  readonly slots = Array.from({ length: RING_SIZE }, (_, index) => createSlot(index));
  readonly lastRound?: number;
  readonly landCounts: boolean;
  /** The proposal is the question that the mover must answer. While there is none, the game waits for a die. */
  #proposal?: Proposal;
  #diceToThrow = 0;
  #dice: readonly number[] = [];

  constructor(lastRound?: number, landCounts = false, seats = 2) {
    super();
    this.players = Array.from({ length: seats }, (_, seat) => new Player(seat, (event) => this.emit(event)));
    this.landCounts = landCounts;
    this.lastRound = lastRound;
  }

  /** Takes one die's face, and moves the player once all the dice of the throw have been given. */
  throwDice(face: number): void {
    this.#dice = [...this.#dice, face];
    if (this.#dice.length < this.#diceToThrow) return;

    const player = this.players[this.mover];
    this.emit({ type: 'rolled', seat: player.seat, faces: [...this.#dice], moves: true });
    player.move(this.#dice.reduce((sum, points) => sum + points));
    this.#proposal = this.slots[player.position].stepOn(player);
    if (!this.#proposal) this.endTurn();
  }

  /** Despite its name, which comes from the assignment, this method returns true while the game goes on. */
  terminationCheck(): boolean {
    return this.players.filter((player) => player.money > 0 && this.isIn(player.seat)).length > 1;
  }

  /** The board does not show a player who has no money, or who has left the game. */
  printCellPrefix(position: number): string {
    const here = this.players.filter(
      (player) => player.position === position && player.money > 0 && this.isIn(player.seat),
    );
    return cellPrefix(
      here.map((player) => player.name),
      this.players.length,
    );
  }

  printGameBoard(): string[] {
    const cells = this.slots.map((slot, position) => this.printCellPrefix(position) + slot.print().padEnd(5));
    return drawRing(cells, SIDE);
  }

  scores(): number[] {
    return this.players.map((player) => player.money);
  }

  /** Returns each seat's money, plus its land if land counts. The richest seat wins after the last round. */
  override worth(): number[] {
    const worth = this.scores();
    for (const slot of this.slots)
      if (this.landCounts && slot instanceof Land && slot.owner) worth[slot.owner.seat] += WORTH[slot.level];
    return worth;
  }

  view(): LandView {
    return {
      game: 'land',
      ...this.commonView(),
      columns: SIDE,
      rows: SIDE,
      squares: this.slots.map((slot) => slot.view()),
      positions: this.players.map((player) => player.position),
      jail: this.players.map((player) => player.numRoundsInJail),
      dice: [...this.#dice],
      lastRound: this.lastRound,
      topLevel: TOP_LEVEL,
      worth: this.landCounts ? this.worth() : undefined,
      openingMoney: OPENING_MONEY,
      dearAhead: this.players.map((player) => (this.isIn(player.seat) ? dearSquaresAhead(this.slots, player) : [])),
    };
  }

  preview(): Landing[] {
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

  tell(event: LandEvent | OverEvent): string[] {
    return tell(event, this);
  }

  override ask(choice: LandOffer): string {
    return ask(choice);
  }

  protected pending(): LandTypes['wait'] {
    if (!this.#proposal) return { kind: 'roll', seat: this.mover, opensTurn: false, moves: true };
    return this.#quote(this.#proposal);
  }

  protected fits(step: LandTypes['step']): boolean {
    if (step.kind === 'answer') return step.question === this.#proposal?.question;
    return !this.#proposal && isDie(step);
  }

  protected describeWait(): WaitMessage {
    return this.#proposal
      ? { waiting: 'waiting.offer', question: this.#proposal.question }
      : { waiting: 'waiting.roll' };
  }

  protected begin(): void {
    for (const player of this.players) {
      terms.local({ due: 0, income: OPENING_MONEY, reason: 'deposit' }, () => player.payDue());
    }
    this.#startTurn();
  }

  protected play(step: LandTypes['step']): void {
    if (step.kind === 'roll') this.throwDice(step.face);
    else if (this.#proposal) this.#answer(this.#proposal, step.yes);
  }

  protected copyTable(): LandGame {
    const copy = new LandGame(this.lastRound, this.landCounts, this.players.length);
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

  protected repossess(seat: number): void {
    for (const slot of this.slots) if (slot instanceof Land && slot.owner?.seat === seat) slot.release();
  }

  protected endTurn(): void {
    this.#proposal = undefined;
    const { seat, money } = this.players[this.mover];
    if (money === 0 && this.isIn(seat) && !this.putOut(seat, 'ruin')) return;
    if (this.round === this.lastRound && this.nextSeat() < seat) return this.#finishByRiches();
    this.passTurn();
    this.#startTurn();
  }

  #finishByRiches(): void {
    const riches = this.worth().map((worth, seat) => (this.isIn(seat) ? worth : -1));
    const most = Math.max(...riches);
    const isTie = riches.indexOf(most) !== riches.lastIndexOf(most);
    this.finish(isTie ? null : riches.indexOf(most), 'roundLimit', riches);
  }

  #startTurn(): void {
    const player = this.players[this.mover];
    this.turn++;
    this.emit({ type: 'turn', seat: player.seat });
    terms.local({ due: Math.min(terms.current.due, player.money) }, () => player.payDue());
    if (player.numRoundsInJail > 0) {
      player.move(0);
      this.endTurn();
    } else {
      this.#proposal = TWO_DICE_PROPOSAL;
    }
  }

  #answer({ question, payment }: Proposal, yes: boolean): void {
    const player = this.players[this.mover];
    const accepted = yes && totalOf(payment) <= player.money;
    this.#proposal = undefined;
    if (!accepted) this.emit({ type: yes ? 'cannotPay' : 'declined', seat: player.seat, question });

    if (question === 'two-dice') {
      if (accepted) terms.local({ ...payment, reason: 'twoDice' }, () => player.payDue());
      this.#diceToThrow = accepted ? 2 : 1;
      this.#dice = [];
    } else {
      this.slots[player.position].settle?.(player, accepted);
      this.endTurn();
    }
  }

  #quote({ question, payment, level = 0 }: Proposal): LandOffer {
    const { seat, position, money } = this.players[this.mover];
    const total = totalOf(payment);
    const builds = question === 'buy' || question === 'upgrade';
    return {
      kind: 'offer',
      seat,
      opensTurn: question === 'two-dice',
      question,
      square: position,
      balance: money,
      price: payment.due,
      feeRate: payment.handlingFeeRate,
      total,
      affordable: total <= money,
      // An offer is ruinous if the next turn's fixed cost would take all the money that is left after paying.
      ruinous: total <= money && money - total <= FIXED_COST,
      builds,
      level,
      charge: LEVELS[level].toll,
      worthAdded: builds && this.landCounts ? payment.due / 2 : undefined,
    };
  }
}
