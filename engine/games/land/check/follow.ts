// This file checks a program's output for one game of Land against the engine, one passage at a time. A passage is the
// output up to the next question, throw or end of the game.
import { Lookahead, MOST_LINES_AHEAD, type Line } from '../../../check/lines.ts';
import { lostAt, quoted } from '../../../check/remarks.ts';
import type { Followed } from '../../../check/report.ts';
import type { LandOffer } from '../types.ts';
import { slotOf } from './board.ts';
import { Observations } from './observations.ts';
import { isBlank, itemsOf, nextPassage, type Item, type Passage } from './items.ts';
import { describeItem, Judge } from './judge.ts';
import { isQuestion } from './messages.ts';
import { candidatesFor, pairUp } from './pairing.ts';
import { describeAwaited, partAtLastAnswer, partAtPassageEnd, partAtThrow, partAtTurn } from './parting.ts';
import { OTHER_ANSWER } from './payments.ts';
import { Referee, type Expected } from './referee.ts';
import { allowsTopLevelOffer, goesAboveTopLevel, judgeEnding, noteLateEnding } from './rulings.ts';

/** A program that omits a question may have acted as on a no, read an answer anyway, or acted as on a yes. */
const GUESSES = ['n', 'reads', 'y'] as const;
type Guess = (typeof GUESSES)[number];

const ASKED_AGAIN = 'An answer other than y or n gets the same question again.';
const ALWAYS_ASKED = 'The question is asked whatever money the player has.';

class Follower {
  readonly referee = new Referee();
  readonly observations = new Observations();
  began = false;
  guessed = false;
  end?: Followed['end'];
  readonly #judge = new Judge(this.referee, this.observations);
  readonly #items: Lookahead<Item>;
  readonly #answers: readonly string[];
  readonly #guess: Guess;
  #answersRead = 0;
  /** This field holds the answer that was just read if it was neither y nor n, and is otherwise undefined. */
  #otherAnswer?: string;

  constructor(output: Iterable<Line>, answers: readonly string[], guess: Guess) {
    this.#items = new Lookahead(itemsOf(output));
    this.#answers = answers;
    this.#guess = guess;
  }

  follow(): this {
    while (!this.end && !this.observations.partedAt) this.#followPassage();
    return this;
  }

  #followPassage(): void {
    const { offer, game } = this.referee;
    const judge = this.#judge;
    const awaited = this.referee.awaited();
    const passage = nextPassage(this.#items, awaited.kind);
    if (!passage) return this.#runOut(awaited);
    this.began = true;
    const { items, last } = passage;
    const turn = last.kind === 'over' ? undefined : this.#announcedTurn(items);
    const skipsQuestion = last.kind === 'dice' || (!offer?.opensTurn && ['two-dice', 'over'].includes(last.kind));

    if (allowsTopLevelOffer(judge, last) || this.#isInJail(passage, turn?.seat)) this.#setAside(last);
    else if (last.kind === 'over' && judgeEnding(judge, passage)) this.end = 'over';
    else if (goesAboveTopLevel(judge, items)) this.end = 'stopped';
    else if (turn?.seat !== undefined && turn.seat !== game.mover) partAtTurn(judge, passage, turn);
    else if (last.kind === awaited.kind) this.#takePassage(passage, awaited);
    else if (offer && skipsQuestion) this.#takeUnasked(passage, offer, awaited);
    else partAtPassageEnd(judge, passage, awaited);
  }

  /** If the engine expects a turn to open here, returns the program's last line that says whose turn it is. */
  #announcedTurn(items: Item[]): Item | undefined {
    const turn = this.referee.expected.find(({ kind }) => kind === 'turn');
    return turn && items[candidatesFor(turn, items).at(-1) ?? -1];
  }

  /** Says whether a question or throw was printed for a turn in jail. If so, the next board shows no move. */
  #isInJail({ items, last }: Passage, seat: number | undefined): boolean {
    if (seat === undefined || !this.referee.served.has(seat) || !['two-dice', 'dice'].includes(last.kind)) return false;
    const { game, expected } = this.referee;
    const money = (all: Item[]): number | undefined =>
      all.findLast((item) => item.kind === 'money' && item.seat === seat)?.amount;
    // With both in jail, a player's real turn may follow their turn in jail. The money shown tells them apart.
    if (seat === game.mover && money(items) === money(expected)) return false;
    const { name, position } = game.players[seat];
    const board = this.#items.peek(this.#items.findIndex(({ rows }) => rows !== undefined, items.length));
    return board !== undefined && slotOf(board, name) === position;
  }

  /** Treats a question or throw that the engine lacks as an extra line. Such a question still uses up an answer. */
  #setAside(item: Item): void {
    if (isQuestion(item.kind)) this.#answersRead++;
    item.kind = 'other';
  }

  /** Compares the program's items with everything that the engine expects so far, and then consumes those items. */
  #compare(items: Item[], next: Item): void {
    const expected = this.referee.expected.splice(0);
    const due = expected.filter(({ kind }) => kind !== 'over');
    const pairs = pairUp(due, items);
    this.#judge.compareText(pairs, items, next);
    const isMoneyRight = this.#judge.compareMoney(pairs, items);
    if (isMoneyRight && due.length < expected.length) noteLateEnding(this.#judge, items[0] ?? next);
    this.#items.take(items.length);
  }

  #takePassage({ items, last }: Passage, awaited: Expected): void {
    const { referee, observations } = this;
    this.#compare(items, last);
    if (observations.partedAt) return;
    this.#judge.compareMessage(awaited, last);
    this.#items.take(1);

    const { offer } = referee;
    if (offer) this.#readAnswer(offer, last.line);
    else if (last.amount !== undefined && referee.canThrow(last.amount)) referee.throwDice(last.amount);
    else partAtThrow(this.#judge, last);
  }

  #readAnswer(offer: LandOffer, line: number): void {
    const typed = this.#answers.at(this.#answersRead++);
    this.#otherAnswer = typed === 'y' || typed === 'n' ? undefined : typed;
    if (typed === undefined) partAtLastAnswer(this.#judge, line, this.#answers.length);
    else if (this.#otherAnswer === undefined) this.referee.answer(offer, typed === 'y');
    else this.referee.addPayment(offer.seat, OTHER_ANSWER);
  }

  /** Handles a program that carried on without asking the question that the engine is waiting on. */
  #takeUnasked({ items, last }: Passage, offer: LandOffer, awaited: Expected): void {
    const before = Math.max(-1, ...pairUp(this.referee.expected, items).map(({ index = -1 }) => index)) + 1;
    const instead = items.slice(before).find((item) => !isBlank(item)) ?? last;
    this.#compare(items.slice(0, before), instead);
    if (this.observations.partedAt) return;

    this.guessed = true;
    const again = this.#otherAnswer === undefined ? '' : ` again after the answer ${quoted(this.#otherAnswer)}`;
    this.observations.doubt({
      level: this.#guess === 'reads' ? 'text' : 'rules',
      topic: again ? 'not asked again' : `not asked ${offer.question}`,
      line: instead.line,
      message: `Expected ${quoted(awaited.text)}${again}, but got ${describeItem(instead)}.`,
      rule: again ? ASKED_AGAIN : ALWAYS_ASKED,
    });
    if (this.#guess === 'reads') return this.#readAnswer(offer, instead.line);
    this.#otherAnswer = undefined;
    this.referee.answer(offer, this.#guess === 'y');
  }

  /** Handles the rest of the output when it holds no further question, throw or last line of the game. */
  #runOut(awaited: Expected): void {
    const items = this.#items.first(MOST_LINES_AHEAD);
    const ending = this.referee.expected.find(({ kind }) => kind === 'over');
    if (items.length === MOST_LINES_AHEAD) {
      this.observations.add(lostAt(items[0].line, describeAwaited(ending ?? awaited)));
      this.end = 'stopped';
    } else if (ending && items.some(({ rows }) => rows)) {
      const { line, rows = [] } = items[items.length - 1];
      const message = `Expected ${quoted(ending.text)}, but got the end of the output.`;
      this.observations.add({ level: 'text', topic: 'missing over', line: (rows.at(-1)?.line ?? line) + 1, message });
      this.end = 'over';
    } else {
      this.end = { awaited: describeAwaited(ending ?? awaited) };
    }
  }
}

function isBetter({ observations: one }: Follower, { observations: other }: Follower): boolean {
  if (one.partedAt !== other.partedAt) return (one.partedAt ?? Infinity) > (other.partedAt ?? Infinity);
  return one.ledger.wrongSums.length < other.ledger.wrongSums.length;
}

export function followLand(output: () => Iterable<Line>, answers: readonly string[]): Followed {
  let best = new Follower(output(), answers, GUESSES[0]).follow();
  // If a question was omitted, each guess is tried, and the one that explains the most output is kept.
  for (const guess of best.guessed ? GUESSES.slice(1) : []) {
    const other = new Follower(output(), answers, guess).follow();
    if (isBetter(other, best)) best = other;
  }
  const { observations, referee, began, end = 'stopped' } = best;
  return { remarks: observations.remarks(), began, end, reached: referee.reached };
}
