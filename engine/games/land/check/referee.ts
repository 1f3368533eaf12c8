// The referee plays the engine's game with a program's throws and answers, and collects what the program should print.
import { formatCount } from '../../../check/remarks.ts';
import type { GameEventListener, OverEvent } from '../../../core/events.ts';
import { FACES } from '../../../core/step.ts';
import { answer } from '../../board/answers.ts';
import { FIXED_COST, PRISON_ROUNDS, TOP_LEVEL } from '../constants.ts';
import { LandGame } from '../game.ts';
import { Land } from '../slots.ts';
import type { LandEvent, LandOffer } from '../types.ts';
import { NAMES } from './answers.ts';
import { expectedItems, type Item } from './items.ts';
import type { Payment, PaymentKind } from './ledger.ts';
import { fixedCost, fullToll, paymentFor } from './payments.ts';
import type { Timing } from './timing.ts';

export interface Expected extends Item {
  opensTurn?: boolean;
  /** On a money line, `payments` lists the payments since that player's previous money line. */
  payments?: Payment[];
  /** On a question or a message that shows an amount, `quotes` is the payment that the amount belongs to. */
  quotes?: PaymentKind;
  /** On a toll's line, `paid` is the part of the toll that the player can pay. */
  paid?: number;
}

const won = (winner: number): OverEvent => ({ type: 'over', winner, ending: 'ruin', ranking: [winner, 1 - winner] });

/** This many payments cover a turn and the start of the next. */
const LATEST_PAYMENTS = 6;

function priceOf({ builds, level, opensTurn, total }: LandOffer): PaymentKind {
  return { name: builds ? NAMES.building(level) : opensTurn ? NAMES.twoDice : NAMES.bail, amount: -total };
}

/** This game announces its end but plays on, since the assignment leaves the end open and a program may end later. */
class OpenEndedGame extends LandGame {
  protected override putOut(): boolean {
    this.emit(won(this.nextSeat()));
    return true;
  }
}

export class Referee {
  readonly game = new OpenEndedGame();
  /** `expected` holds what the program should print before the next question or throw. */
  expected: Expected[] = [];
  /** `unseen` holds each seat's payments since the program last printed that seat's money. */
  readonly unseen: Payment[][] = [[], []];
  readonly reached = new Set<string>();
  /** `moves` holds, for each player's name, a sentence on how they reached their slot. */
  readonly moves: Record<string, string> = { A: 'A has not moved yet.', B: 'B has not moved yet.' };
  /** `winners` holds the seats that have won by the engine's rule for ending, even if the program played on. */
  readonly winners = new Set<number>();
  /** `broke` holds the seats that have had $0 during or since the latest throw. */
  readonly broke = new Set<number>();
  /** `served` holds the seats that have spent a turn in jail since the latest throw. */
  readonly served = new Set<number>();
  /** `atTopLevel` is the seat that made the latest throw, if it landed on its own land of the top level. */
  atTopLevel?: number;
  /** `paidLast` is true if the latest step was a yes that the player could pay for. */
  paidLast = false;
  /** `refused` is the question of the latest step, if that was a yes that the player could not pay for. */
  refused?: LandOffer['question'];
  /** `lastOffer` is the payment that the latest question was about. */
  lastOffer?: PaymentKind;
  /** `faces` holds the game's first dice, up to the first throw of two, whose faces are not printed. */
  readonly faces: number[] = [];
  /** `latest` holds the last few payments of either seat. */
  readonly latest: Payment[] = [];
  #hasThrownTwo = false;
  /** Each seat's entry describes its latest stay in jail, and is cleared when that player throws again. */
  readonly #sentences = ['', ''];

  readonly #timing: Timing;
  readonly #isSilent: boolean;

  /** A silent referee expects no text, which makes it much faster. */
  constructor(timing: Timing, { isSilent = false } = {}) {
    this.#timing = timing;
    this.#isSilent = isSilent;
    this.game.start(this.#listener);
  }

  get offer(): LandOffer | undefined {
    const { prompt } = this.game;
    return prompt.kind === 'offer' ? prompt : undefined;
  }

  get sentences(): string {
    return this.#sentences.join(' ').trim();
  }

  get dice(): number {
    return this.paidLast ? 2 : 1;
  }

  /** Returns the line that the program should print next: the open question, or a throw with 0 as its points. */
  awaited(): Expected {
    const { game, offer } = this;
    if (!offer) return expectedItems(game.tell({ type: 'rolled', seat: game.mover, faces: [0], moves: true }))[0];
    const [item] = expectedItems([game.ask(offer)]);
    return Object.assign(item, { quotes: priceOf(offer) });
  }

  lastLine(winner: number): Expected {
    return expectedItems(this.game.tell(won(winner)))[0];
  }

  answer(offer: LandOffer, yes: boolean): void {
    if (yes && !offer.affordable && offer.balance >= offer.price) this.reached.add(NAMES.shortOfFee);
    this.paidLast = yes && offer.affordable;
    this.refused = yes && !offer.affordable ? offer.question : undefined;
    this.lastOffer = priceOf(offer);
    this.game.apply(answer(offer, yes), this.#listener);
  }

  canThrow(points: number): boolean {
    return Number.isInteger(points) && points >= this.dice && points <= this.dice * FACES.length;
  }

  /** Applies a throw. Only the total matters, so the referee picks any faces that add up to it. */
  throwDice(points: number): void {
    const { name, position } = this.game.players[this.game.mover];
    this.moves[name] = `${name} threw ${points} from slot ${position}.`;
    const faces = this.dice === 1 ? [points] : [Math.floor(points / 2), Math.ceil(points / 2)];
    this.#hasThrownTwo ||= this.paidLast;
    if (!this.#hasThrownTwo) this.faces.push(points);
    this.paidLast = false;
    this.refused = undefined;
    for (const face of faces) this.game.apply({ kind: 'roll', face }, this.#listener);
  }

  addPayment(seat: number, payment: Payment): void {
    const { unseen } = this;
    if (payment.name === NAMES.bank && unseen[seat].some(({ name }) => name === NAMES.partFixedCost))
      this.reached.add(NAMES.savedByBank);
    unseen[seat].push(payment);
    if (this.latest.push(payment) > LATEST_PAYMENTS) this.latest.shift();
    this.reached.add(payment.name);
  }

  /** Takes over the money that the program printed, so that one wrong payment does not spoil every later line. */
  adoptMoney(seat: number, shown: number): void {
    // The engine has already taken the mover's fixed cost, which follows the money lines, so it is taken again.
    const hasPaid = this.#timing.after(this.game.mover).includes(seat);
    this.game.players[seat].money = Math.max(0, hasPaid ? shown - FIXED_COST : shown);
  }

  #takeFixedCost(seats: readonly number[]): void {
    for (const seat of seats) {
      const player = this.game.players[seat];
      const paid = Math.min(FIXED_COST, player.money);
      player.money -= paid;
      if (player.money === 0) this.broke.add(seat);
      this.addPayment(seat, fixedCost(paid, player.numRoundsInJail > 0));
    }
  }

  readonly #listener: GameEventListener = (emitted) => {
    const event = emitted as LandEvent | OverEvent;
    if (event.type === 'turn') this.#takeFixedCost(this.#timing.before(event.seat, this.game.turn));
    if (event.type === 'money' && event.reason === 'fixedCost') {
      // The engine's own charge is given back, since the timing says who pays.
      this.game.players[event.seat].money -= event.amount;
      return this.#takeFixedCost(this.#timing.after(event.seat));
    }
    if (event.type === 'over' && event.winner !== null) this.winners.add(event.winner);
    const payment = event.type === 'over' ? undefined : this.#record(event);
    // A throw adds no expected line, because the throw was read from the program's own line.
    const lines = event.type === 'rolled' || this.#isSilent ? [] : this.game.tell(event);
    if (lines.length === 0) return;
    for (const item of expectedItems(lines) as Expected[]) {
      item.opensTurn = event.type === 'turn';
      if (item.kind === 'money') item.payments = this.unseen[item.seat ?? 0].splice(0);
      if (item.kind === 'bank') item.quotes = payment;
      if (item.kind === 'toll') Object.assign(item, { quotes: fullToll(this.game), paid: -(payment?.amount ?? 0) });
      this.expected.push(item);
    }
  };

  #record(event: LandEvent): Payment | undefined {
    const { players, slots } = this.game;
    const { seat } = event;
    const player = players[seat];
    if (event.type === 'rolled') {
      this.#sentences[seat] = '';
      this.served.clear();
      this.broke.clear();
    } else if (event.type === 'moved') {
      const slot = slots[player.position];
      this.atTopLevel = slot instanceof Land && slot.owner === player && slot.level === TOP_LEVEL ? seat : undefined;
      if (this.atTopLevel !== undefined) this.reached.add(NAMES.ownTopLevel);
    } else if (event.type === 'jailed') {
      const bail = event.rounds === PRISON_ROUNDS ? 'without' : 'with';
      this.#sentences[seat] =
        `${player.name} went to jail ${bail} bail, and so misses ${formatCount(event.rounds, 'turn')}.`;
    } else if (event.type === 'served') {
      this.served.add(seat);
    }
    for (const each of players) if (each.money === 0 && this.game.turn > 0) this.broke.add(each.seat);

    const payment = paymentFor(event, this.game);
    if (payment) this.addPayment(seat, payment);
    return payment;
  }
}
