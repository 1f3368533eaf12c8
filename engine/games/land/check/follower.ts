// This file checks a program's output for one game of Land against the engine, one passage at a time. A passage is the
// output up to the next question, throw or end of the game.
import { Lookahead, MOST_LINES_AHEAD, type Line } from '../../../check/lines.ts';
import { lostAt, quoted, type Remark } from '../../../check/remarks.ts';
import type { Followed } from '../../../check/report.ts';
import type { LandOffer } from '../types.ts';
import { slotOf } from './board.ts';
import { Observations } from './observations.ts';
import { isBlank, itemsOf, nextPassage, type Item, type Passage } from './items.ts';
import { describeItem, Judge } from './judge.ts';
import { isQuestion, withoutSpaces } from './messages.ts';
import { candidatesFor, pairUp } from './pairing.ts';
import {
  describeAwaited,
  partAtLastAnswer,
  partAtPassageEnd,
  partAtSecondAsking,
  partAtThrow,
  partAtTurn,
} from './parting.ts';
import { OTHER_ANSWER } from './payments.ts';
import { Referee, type Expected } from './referee.ts';
import { allowsTopLevelOffer, goesAboveTopLevel, judgeEnding, noteLateEnding } from './rulings.ts';
import { RIGHT_TIMING, type Timing } from './timing.ts';

/** A program that omits a question may have read an answer anyway, or acted as on a no or as on a yes. */
export const GUESSES = ['reads', 'n', 'y'] as const;
/** A question may be omitted when it is first due, when the player cannot pay, or after an answer that is not y or n. */
export type Omission = 'first' | 'unaffordable' | 'again';

/** These are the things that a program's output does not show directly, and that the follower has to assume. */
export interface Assumptions extends Record<Omission, (typeof GUESSES)[number]> {
  timing: Timing;
}

export const USUAL_ASSUMPTIONS: Assumptions = {
  timing: RIGHT_TIMING,
  first: 'reads',
  unaffordable: 'n',
  again: 'reads',
};

const ASKED_AGAIN = 'An answer other than y or n gets the same question again.';
const ALWAYS_ASKED = 'The question is asked whatever money the player has.';

/** A repeated question is looked for among this many items. */
const NEARBY = 8;

const isOther = (answer?: string): boolean => answer !== undefined && answer !== 'y' && answer !== 'n';

export class Follower {
  readonly referee: Referee;
  readonly observations = new Observations();
  readonly assumed: Assumptions;
  /** `omissions` holds the kinds of omitted question that the follower has had to guess about. */
  readonly omissions = new Set<Omission>();
  began = false;
  end?: Followed['end'];
  readonly #judge: Judge;
  readonly #items: Lookahead<Item>;
  readonly #answers: readonly string[];
  /** This set holds the questions that the program has been seen not to print when they were first due. */
  readonly #unprinted = new Set<string>();
  #answersRead = 0;
  /** This field holds the answer that was just read if it was neither y nor n, and is otherwise undefined. */
  #otherAnswer?: string;
  /** This field holds the latest question in the program's own words. */
  #asked = '';
  #lastLine = 0;

  constructor(output: Iterable<Line>, answers: readonly string[], assumed: Assumptions) {
    this.referee = new Referee(assumed.timing);
    this.#judge = new Judge(this.referee, this.observations);
    this.#items = new Lookahead(itemsOf(output));
    this.#answers = answers;
    this.assumed = assumed;
  }

  follow(): this {
    while (!this.end && !this.observations.partedAt) this.#followPassage();
    return this;
  }

  #followPassage(): void {
    const { offer, game } = this.referee;
    const judge = this.#judge;
    const awaited = this.referee.awaited();
    const again = this.#secondAsking();
    if (again) return partAtSecondAsking(judge, again);
    if (offer && this.#takesRepeat(offer, awaited)) return;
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

  /** Returns the next items that say something, up to the first that belongs to a later step of the game. */
  #saidNext(): Item[] {
    const items = this.#items.first(NEARBY).filter((item) => !isBlank(item));
    const later = items.findIndex(({ kind, certain }) => certain && !isQuestion(kind) && kind !== 'warning');
    return later < 0 ? items : items.slice(0, later);
  }

  /** After a yes that could not be paid for, returns the item that shows that the program wants another answer. */
  #secondAsking(): Item | undefined {
    const { refused } = this.referee;
    if (!refused) return undefined;
    const said = this.#saidNext();
    const warnings = said.filter(({ kind, certain }) => kind === 'warning' && certain);
    const question = said.find(({ kind }) => isQuestion(kind));
    if (question) return question.kind === refused ? question : undefined;
    return warnings.at(1);
  }

  /** After an answer that is not y or n, takes any question that comes next as the same one again, in whatever words. */
  #takesRepeat(offer: LandOffer, awaited: Expected): boolean {
    if (this.#otherAnswer === undefined) return false;
    const [first, second] = this.#saidNext().filter(({ kind }) => isQuestion(kind)) as (Item | undefined)[];
    const isAsBefore = (item?: Item): boolean => withoutSpaces(item?.text ?? '') === withoutSpaces(this.#asked);
    if (!first || isAsBefore(first)) return false;
    // A reproach that only sounds like a question is an extra line, if the question itself follows.
    if (isAsBefore(second)) {
      Object.assign(first, { kind: 'other', certain: false });
      return true;
    }
    this.#compare(this.#items.first(this.#items.findIndex((item) => item === first)), first);
    this.observations.add(this.#notRepeated(awaited, first));
    this.#items.take(1);
    this.#readAnswer(offer, first.line);
    return true;
  }

  #notRepeated({ text }: Expected, instead: Item): Remark {
    const message = `Expected ${quoted(text)} again after the answer ${quoted(this.#otherAnswer ?? '')}, but got ${describeItem(instead)}.`;
    return { level: 'text', topic: 'not asked again', line: instead.line, message };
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
    const { kind } = item;
    item.kind = 'other';
    if (!isQuestion(kind)) return;
    const after = this.#items.findIndex((each) => each === item) + 1;
    const next = this.#items
      .first(after + NEARBY)
      .slice(after)
      .find(({ certain }) => certain);
    // After an answer that is not y or n, the program may read another without printing the question again.
    while (isOther(this.#answers.at(this.#answersRead++)) && next?.kind !== kind) {
      this.omissions.add('again');
      if (this.assumed.again !== 'reads') break;
    }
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
    this.#asked = last.text;
    this.#lastLine = last.line;
    if (offer) this.#readAnswer(offer, last.line);
    else if (last.amount !== undefined && referee.canThrow(last.amount)) referee.throwDice(last.amount);
    else partAtThrow(this.#judge, last);
  }

  #readAnswer(offer: LandOffer, line: number): void {
    const typed = this.#answers.at(this.#answersRead++);
    this.#otherAnswer = isOther(typed) ? typed : undefined;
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

    const isRepeat = this.#otherAnswer !== undefined && !this.#unprinted.has(offer.question);
    const isAlways = offer.affordable || this.#unprinted.has(offer.question);
    const omission = this.#otherAnswer !== undefined ? 'again' : isAlways ? 'first' : 'unaffordable';
    const guess = this.assumed[omission];
    this.omissions.add(omission);
    if (omission === 'first') this.#unprinted.add(offer.question);

    const reads =
      guess === 'reads' && !isRepeat ? ' The program reads an answer here without printing its question.' : '';
    const message = `Expected ${quoted(awaited.text)}, but got ${describeItem(instead)}.${reads}`;
    const topic = omission === 'unaffordable' && !reads ? 'not asked' : `not asked ${offer.question}`;
    const causes = [`not asked ${offer.question}`];
    const remark = isRepeat ? this.#notRepeated(awaited, instead) : { topic, line: instead.line, message, causes };
    if (guess === 'reads') {
      // If the board was already wrong, the program may be on a slot that asks nothing.
      this.observations[this.observations.suspect ? 'doubt' : 'add']({ ...remark, level: 'text' });
      // What was printed in the question's place has now been reported, and is no extra line as well.
      if (isRepeat && !instead.certain) this.#items.take(this.#items.findIndex((item) => item === instead) + 1);
      return this.#readAnswer(offer, instead.line);
    }
    this.observations.doubt({ ...remark, level: 'rules', rule: isRepeat ? ASKED_AGAIN : ALWAYS_ASKED });
    this.#otherAnswer = undefined;
    this.referee.answer(offer, guess === 'y');
  }

  #awaitsBoardBefore(ending: Expected): boolean {
    const { expected } = this.referee;
    return expected.slice(0, expected.indexOf(ending)).some(({ rows }) => rows);
  }

  /** Handles the rest of the output when it holds no further question, throw or last line of the game. */
  #runOut(awaited: Expected): void {
    const items = this.#items.first(MOST_LINES_AHEAD);
    const ending = this.referee.expected.find(({ kind }) => kind === 'over');
    if (items.length === MOST_LINES_AHEAD) {
      this.observations.add(lostAt(items[0].line, describeAwaited(ending ?? awaited)));
      this.end = 'stopped';
    } else if (ending && (items.some(({ rows }) => rows) || !this.#awaitsBoardBefore(ending))) {
      const { line = this.#lastLine, rows = [] } = items.at(-1) ?? {};
      const message = `Expected ${quoted(ending.text)}, but got the end of the output.`;
      this.observations.add({ level: 'text', topic: 'missing over', line: (rows.at(-1)?.line ?? line) + 1, message });
      this.end = 'over';
    } else {
      this.end = { awaited: describeAwaited(ending ?? awaited) };
    }
  }
}
