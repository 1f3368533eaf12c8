// Follows one game of Land through a program's output, a passage at a time.
import { Lookahead, MOST_LINES_AHEAD, type Line } from '../../../check/lines.ts';
import { formatCount, lostAt, quoted } from '../../../check/remarks.ts';
import type { Followed } from '../../../check/verdict.ts';
import { FACES } from '../../../core/step.ts';
import { TOP_LEVEL } from '../constants.ts';
import type { LandOffer } from '../types.ts';
import { showsLevelAboveTop, slotOf } from './board.ts';
import { judgeEnding, noteLateEnding } from './ending.ts';
import { Evidence } from './evidence.ts';
import { findPassageEnd, isBlank, itemsOf, type Item } from './items.ts';
import { describeItem, Judge } from './judge.ts';
import { isQuestion, withAmount } from './messages.ts';
import { candidatesFor, pairUp } from './pairing.ts';
import { OTHER_ANSWER, TOP_LEVEL_UPGRADE } from './payments.ts';
import { Referee, type Expected } from './referee.ts';

/** What a program may have done where it printed no question: gone on as after a no or a yes, or read an answer. */
const GUESSES = ['n', 'reads', 'y'] as const;
type Guess = (typeof GUESSES)[number];

const ASKING = `Free land is offered for sale, one's own land below level ${TOP_LEVEL} for an upgrade, and a Jail for bail. A y or an n settles the question.`;

const describeAwaited = (awaited: Expected): string =>
  quoted(awaited.kind === 'dice' ? withAmount(awaited, 'N') : awaited.text);

class Follower {
  readonly referee = new Referee();
  readonly evidence = new Evidence();
  began = false;
  guessed = false;
  end?: Followed['end'];
  readonly #judge = new Judge(this.referee, this.evidence);
  readonly #items: Lookahead<Item>;
  readonly #answers: readonly string[];
  readonly #guess: Guess;
  #answersRead = 0;
  /** The answer that has just been read, if it was neither y nor n. */
  #otherAnswer?: string;

  constructor(output: Iterable<Line>, answers: readonly string[], guess: Guess) {
    this.#items = new Lookahead(itemsOf(output));
    this.#answers = answers;
    this.#guess = guess;
    while (!this.end && !this.evidence.partedAt) this.#followPassage();
  }

  #followPassage(): void {
    const awaited = this.referee.awaited();
    const length = findPassageEnd(this.#items, awaited.kind);
    if (length < 0) return this.#runOut(awaited);
    this.began = true;
    const items = this.#items.first(length + 1);
    const [last] = items.splice(length);

    if (this.#passesOver(items, last)) return;
    if (last.kind === 'over' && judgeEnding(this.referee, this.#judge, this.evidence, items, last)) {
      this.end = 'over';
      return;
    }
    if (last.kind !== 'over' && this.#isWrongTurn(items)) return;
    if (this.referee.atTopLevel !== undefined && this.#leavesTheLevels(items)) return;

    const { offer } = this.referee;
    const skipsQuestion = last.kind === 'dice' || (!offer?.opensTurn && ['two-dice', 'over'].includes(last.kind));
    if (last.kind === awaited.kind) this.#takePassage(items, last, awaited);
    else if (offer && skipsQuestion) this.#takeUnasked(items, last, offer, awaited);
    else this.#partAt(items, last, awaited);
  }

  /** Judges all that our engine expects against these items, and moves past them. */
  #compare(items: Item[], next: Item): void {
    const expected = this.referee.expected.splice(0);
    const pairs = pairUp(
      expected.filter(({ kind }) => kind !== 'over'),
      items,
    );
    this.#judge.compareText(pairs, items, next);
    if (this.#judge.compareMoney(pairs, items) && pairs.length < expected.length)
      noteLateEnding(this.evidence, items[0] ?? next);
    this.#items.take(items.length);
  }

  #takePassage(items: Item[], last: Item, awaited: Expected): void {
    const { referee, evidence } = this;
    this.#compare(items, last);
    if (evidence.partedAt) return;
    this.#judge.compareMessage(awaited, last);
    this.#items.take(1);

    const { offer, dice } = referee;
    if (offer) return this.#readAnswer(offer, last.line);
    if (last.amount !== undefined && referee.canThrow(last.amount)) return referee.throwDice(last.amount);
    const rule = dice === 1 ? 'The player did not pay for two dice' : 'The player paid for two dice';
    const range = `${dice} to ${dice * FACES.length} points`;
    evidence.part(`throw ${dice}`, last.line, `Expected ${range}, but got ${quoted(last.text)}. ${rule}.`);
  }

  #readAnswer(offer: LandOffer, line: number): void {
    const typed = this.#answers.at(this.#answersRead++);
    this.#otherAnswer = typed === 'y' || typed === 'n' ? undefined : typed;
    if (typed === undefined) {
      const answers = formatCount(this.#answers.length, 'answer');
      const message = `The game is still going on after all ${answers}. It ends when a player ends their turn with $0.`;
      this.evidence.part('endless', line, message);
    } else if (this.#otherAnswer === undefined) {
      this.referee.answer(offer, typed === 'y');
    } else {
      this.referee.addPayment(offer.seat, OTHER_ANSWER);
    }
  }

  /** The program went on without the open question. */
  #takeUnasked(items: Item[], last: Item, offer: LandOffer, awaited: Expected): void {
    const before = Math.max(-1, ...pairUp(this.referee.expected, items).map(({ index = -1 }) => index)) + 1;
    const instead = items.slice(before).find((item) => !isBlank(item)) ?? last;
    this.#compare(items.slice(0, before), instead);
    if (this.evidence.partedAt) return;

    this.guessed = true;
    const again = this.#otherAnswer === undefined ? '' : ` again after the answer ${quoted(this.#otherAnswer)}`;
    this.evidence.doubt({
      level: this.#guess === 'reads' ? 'text' : 'rules',
      topic: again ? 'not asked again' : `not asked ${offer.question}`,
      line: instead.line,
      message: `Expected ${quoted(awaited.text)}${again}, but got ${describeItem(instead)}.`,
      rule: again
        ? 'An answer other than y or n gets the same question again.'
        : 'The question is asked whatever money the player has.',
    });
    if (this.#guess === 'reads') return this.#readAnswer(offer, instead.line);
    this.#otherAnswer = undefined;
    this.referee.answer(offer, this.#guess === 'y');
  }

  #partAt(items: Item[], last: Item, awaited: Expected): void {
    const { evidence, referee } = this;
    const lacksThrow = awaited.kind === 'dice' && items.find((item) => item.rows);
    if (lacksThrow) {
      const { line } = lacksThrow;
      const message = `Expected ${describeAwaited(awaited)}, but got a board.`;
      evidence.add({ level: 'text', topic: 'missing dice', line, message });
      return evidence.part('no throw', line, 'Without the points of the throw, the rules cannot be checked from here.');
    }
    // A board or a warning here may show the cause.
    this.#judge.compareText(pairUp(referee.expected, items), items, last);
    const expected = referee.expected.find(({ kind }) => kind === 'over') ?? awaited;
    const rule =
      last.kind === 'over' ? 'The game ends when a player ends their turn with $0, and the other wins.' : ASKING;
    evidence.part(
      `unexpected ${last.kind}`,
      last.line,
      `Expected ${describeAwaited(expected)}, but got ${quoted(last.text)}. ${rule}`,
    );
  }

  #announcedTurn(items: Item[]): Item | undefined {
    const turn = this.referee.expected.find(({ kind }) => kind === 'turn');
    return turn && items[candidatesFor(turn, items).at(-1) ?? -1];
  }

  #isWrongTurn(items: Item[]): boolean {
    const { game, sentences, expected } = this.referee;
    const turn = this.#announcedTurn(items);
    if (turn?.seat === undefined || turn.seat === game.mover) return false;
    this.#judge.compareText(
      pairUp(
        expected.filter(({ kind }) => kind !== 'turn'),
        items,
      ),
      items,
      turn,
    );
    const rule = sentences.filter(Boolean).join(' ') || 'The players take turns, and A starts.';
    this.evidence.part(
      'turn',
      turn.line,
      `Expected ${game.players[game.mover].name}'s turn, but got ${quoted(turn.text)}. ${rule}`,
    );
    return true;
  }

  /** Turns a question or a throw that may be there, though our game has none, into an extra line. */
  #passesOver(items: Item[], last: Item): boolean {
    const { atTopLevel, expected, served, game } = this.referee;
    if (last.kind === 'upgrade' && atTopLevel !== undefined) {
      const message = `Got ${quoted(last.text)} on land of level ${TOP_LEVEL}, where we ask nothing. The assignment leaves this open.`;
      this.evidence.note('top level', last.line, message);
      expected.find(({ kind, seat }) => kind === 'money' && seat === atTopLevel)?.payments?.push(TOP_LEVEL_UPGRADE);
    } else {
      const seat = last.kind === 'two-dice' || last.kind === 'dice' ? this.#announcedTurn(items)?.seat : undefined;
      if (seat === undefined || !served.has(seat)) return false;
      // It is a turn in jail if the player is still there on the next board.
      const board = this.#items.peek(this.#items.findIndex(({ rows }) => rows !== undefined, items.length));
      if (!board || slotOf(board, game.players[seat].name) !== game.players[seat].position) return false;
    }
    if (isQuestion(last.kind)) this.#answersRead++;
    last.kind = 'other';
    return true;
  }

  #leavesTheLevels(items: Item[]): boolean {
    const board =
      this.referee.expected.some(({ payments }) => payments?.includes(TOP_LEVEL_UPGRADE)) &&
      items.findLast(({ rows }) => rows);
    if (!board || !showsLevelAboveTop(board)) return false;
    const message = `The board shows land above level ${TOP_LEVEL}. The rules give it no toll, so the rest of this game is not checked.`;
    this.evidence.note('above the top level', board.line, message);
    this.end = 'stopped';
    return true;
  }

  /** No question, throw or last line is left in the output. */
  #runOut(awaited: Expected): void {
    const items = this.#items.first(MOST_LINES_AHEAD);
    const ending = this.referee.expected.find(({ kind }) => kind === 'over');
    if (items.length === MOST_LINES_AHEAD) {
      this.evidence.add(lostAt(items[0].line, describeAwaited(ending ?? awaited)));
      this.end = 'stopped';
    } else if (ending && items.some(({ rows }) => rows)) {
      const { line, rows = [] } = items[items.length - 1];
      const message = `Expected ${quoted(ending.text)}, but got the end of the output.`;
      this.evidence.add({ level: 'text', topic: 'missing over', line: (rows.at(-1)?.line ?? line) + 1, message });
      this.end = 'over';
    } else {
      this.end = { awaited: describeAwaited(ending ?? awaited) };
    }
  }
}

function isBetter({ evidence: one }: Follower, { evidence: other }: Follower): boolean {
  if (one.partedAt !== other.partedAt) return (one.partedAt ?? Infinity) > (other.partedAt ?? Infinity);
  return one.ledger.wrongSums.length < other.ledger.wrongSums.length;
}

export function followLand(output: () => Iterable<Line>, answers: readonly string[]): Followed {
  let best = new Follower(output(), answers, GUESSES[0]);
  // The guess that explains most of the output is taken to be what the program does.
  for (const guess of best.guessed ? GUESSES.slice(1) : []) {
    const other = new Follower(output(), answers, guess);
    if (isBetter(other, best)) best = other;
  }
  const { evidence, referee, began, end = 'stopped' } = best;
  return { remarks: evidence.remarks(), began, end, reached: referee.reached };
}
