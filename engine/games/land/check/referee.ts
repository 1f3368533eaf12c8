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
import { fullToll, paymentFor } from './payments.ts';

export interface Expected extends Item {
  opensTurn?: boolean;
  /** On a money line, `payments` lists the payments since that player's previous money line. */
  payments?: Payment[];
  /** On a question or a message that shows an amount, `quotes` is the payment that the amount belongs to. */
  quotes?: PaymentKind;
}

const won = (winner: number): OverEvent => ({ type: 'over', winner, ending: 'ruin', ranking: [winner, 1 - winner] });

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
  /** Each seat's entry describes its latest stay in jail, and is cleared when that player throws again. */
  readonly #sentences = ['', ''];

  constructor() {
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
    const name = offer.builds ? NAMES.building(offer.level) : offer.opensTurn ? NAMES.twoDice : NAMES.bail;
    return Object.assign(item, { quotes: { name, amount: -offer.total } });
  }

  lastLine(winner: number): Expected {
    return expectedItems(this.game.tell(won(winner)))[0];
  }

  answer(offer: LandOffer, yes: boolean): void {
    if (yes && !offer.affordable && offer.balance >= offer.price) this.reached.add(NAMES.shortOfFee);
    this.paidLast = yes && offer.affordable;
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
    this.paidLast = false;
    for (const face of faces) this.game.apply({ kind: 'roll', face }, this.#listener);
  }

  addPayment(seat: number, payment: Payment): void {
    this.unseen[seat].push(payment);
    this.reached.add(payment.name);
  }

  /** Takes over the money that the program printed, so that one wrong payment does not spoil every later line. */
  adoptMoney(seat: number, shown: number): void {
    // The engine has already taken the mover's fixed cost, which follows the money lines, so it is taken again.
    this.game.players[seat].money = Math.max(0, seat === this.game.mover ? shown - FIXED_COST : shown);
  }

  readonly #listener: GameEventListener = (emitted) => {
    const event = emitted as LandEvent | OverEvent;
    if (event.type === 'over' && event.winner !== null) this.winners.add(event.winner);
    const payment = event.type === 'over' ? undefined : this.#record(event);
    // A throw adds no expected line, because the throw was read from the program's own line.
    const lines = event.type === 'rolled' ? [] : this.game.tell(event);
    if (lines.length === 0) return;
    for (const item of expectedItems(lines) as Expected[]) {
      item.opensTurn = event.type === 'turn';
      if (item.kind === 'money') item.payments = this.unseen[item.seat ?? 0].splice(0);
      if (item.kind === 'bank') item.quotes = payment;
      if (item.kind === 'toll') item.quotes = fullToll(this.game);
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
