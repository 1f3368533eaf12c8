import { describeLine, formatDifference, quoted } from '../../../check/remarks.ts';
import { FIXED_COST, OPENING_MONEY } from '../constants.ts';
import { compareBoards, isSameBoard, isSameToTheByte } from './board.ts';
import type { Observations } from './observations.ts';
import { isBlank, type Item } from './items.ts';
import { formatBalance, topicOf } from './ledger.ts';
import { withAmount, withoutSpaces } from './messages.ts';
import type { Pair } from './pairing.ts';
import type { Expected, Referee } from './referee.ts';

/** A smaller difference in money is floating-point noise, which makes the text wrong but breaks no rule. */
const HALF_A_CENT = 0.005;
const AFFORDING =
  "A yes counts as a no, with a warning, exactly when the player has less than the price and its fee. The turn's fixed cost is paid first.";

export const describeItem = (item: Item): string => (item.rows ? 'a board' : describeLine(item.text));

function describeDue(expected: Expected): string {
  if (!expected.rows) return quoted(expected.text);
  return expected.opensTurn ? 'the board that opens a turn' : 'the board after the move';
}

export class Judge {
  readonly referee: Referee;
  readonly observations: Observations;
  /** This flag is set if the program takes the fixed cost of a turn before it prints the players' money. */
  #chargesFirst = false;

  constructor(referee: Referee, observations: Observations) {
    this.referee = referee;
    this.observations = observations;
  }

  /** Compares everything except the amounts in the money lines. `next` is the item that follows the passage. */
  compareText(pairs: readonly Pair[], items: readonly Item[], next: Item): void {
    const explained = new Set(pairs.map(({ index }) => items[index ?? -1]));
    let from = 0;
    for (const { expected, index, outOfOrder } of pairs) {
      if (index === undefined) {
        const instead = items.slice(from).find((item) => !isBlank(item)) ?? next;
        explained.add(instead);
        this.#missing(expected, instead);
        continue;
      }
      const item = items[index];
      if (outOfOrder) {
        const earlier = pairs[pairs.findIndex((pair) => pair.expected === expected) - 1] as Pair | undefined;
        const place = earlier
          ? `after ${describeDue(earlier.expected)}`
          : `before ${describeDue(pairs.at(1)?.expected ?? next)}`;
        const message = `Expected ${describeDue(expected)} to come ${place}.`;
        this.observations.doubt({ level: 'text', topic: 'order', line: item.line, message });
      } else {
        from = index + 1;
      }
      if (item.rows) this.#compareBoard(expected, item);
      else this.compareMessage(expected, item);
    }
    for (const item of items) if (!explained.has(item) && !item.isNoted) this.#extra(item);
  }

  compareMessage(expected: Expected, item: Item): void {
    const { kind, quotes } = expected;
    const { line, text, amount = expected.amount ?? 0 } = item;
    const isNear = Math.abs(amount - (expected.amount ?? 0)) < HALF_A_CENT;
    if (!isNear && Math.abs(amount - (expected.paid ?? NaN)) < HALF_A_CENT) {
      const message = `Got ${quoted(text)}, the part of the toll that can be paid, where we show the whole toll. The assignment leaves this open.`;
      this.observations.note('toll shown', line, message);
      return this.compareMessage(
        { ...expected, text: withAmount(expected, expected.paid), amount: expected.paid },
        item,
      );
    }
    if (quotes && !isNear) {
      const message = `Expected ${quoted(expected.text)}, but got ${quoted(text)}. That is the wrong amount for ${quotes.name}.`;
      return this.observations.doubt({ level: 'text', topic: topicOf(quotes), line, message, quotes });
    }
    // The amounts of money lines and throws are judged elsewhere, so only their wording is compared here.
    const wording = isNear || (kind !== 'money' && kind !== 'dice') ? expected.text : withAmount(expected, amount);
    if (item.runsOn) this.observations.note('line end', line, `There is no line end after ${quoted(text)}.`);
    if (text === wording) return;
    const message = formatDifference(wording, text);
    if (withoutSpaces(text) === withoutSpaces(wording)) this.observations.note('spaces', line, message);
    else this.observations.add({ level: 'text', topic: `wording ${kind}`, line, message });
  }

  /** Compares the amounts in the money lines, and returns false if one of them breaks a rule. */
  compareMoney(pairs: readonly Pair[], items: readonly Item[]): boolean {
    let allRight = true;
    let anyShown = false;
    for (const { expected, index } of pairs) {
      if (expected.kind !== 'money' || this.observations.partedAt) continue;
      const item = items[index ?? -1] as Item | undefined;
      anyShown ||= item?.amount !== undefined;
      if (item?.amount === undefined) this.referee.unseen[expected.seat ?? 0].unshift(...(expected.payments ?? []));
      else if (!this.#compareSum(expected, item.amount, item.line)) allRight = false;
    }
    // The open doubts are settled only once the boards agree, because a wrong board may yet prove to be a broken rule.
    const boardsAgree = pairs.every(
      ({ expected, index }) => !expected.rows || index === undefined || isSameBoard(expected, items[index]),
    );
    if (anyShown && boardsAgree) this.observations.settle();
    return allRight;
  }

  #compareSum({ seat = 0, amount: expected = 0, payments = [] }: Expected, printed: number, line: number): boolean {
    const { observations } = this;
    const { game, sentences } = this.referee;
    const player = game.players[seat].name;
    if (
      game.turn === 1 &&
      seat === game.mover &&
      expected === OPENING_MONEY &&
      printed === OPENING_MONEY - FIXED_COST
    ) {
      this.#chargesFirst = true;
      const message = `${formatBalance({ player, expected, shown: printed })}. The money lines come before the fixed cost is taken.`;
      observations.add({ level: 'text', topic: 'charges first', line, message });
    }
    const exact = printed + (this.#chargesFirst && seat === game.mover ? Math.min(FIXED_COST, expected) : 0);
    const shown = Math.abs(exact - expected) < HALF_A_CENT ? expected : exact;
    const sum = { player, line, turn: game.turn, expected, shown, payments, sentences };
    if (shown === expected) {
      observations.ledger.add(sum);
      return true;
    }

    const ruling = payments.find(({ isRuling }) => isRuling);
    if (shown < 0 || observations.suspect) {
      const overdrawn = payments.find(({ likelyError }) => likelyError === shown - expected);
      const after = overdrawn ? `, after ${overdrawn.name}` : '';
      const message = `${formatBalance(sum)}${after}. A player pays no more than they have.`;
      observations.part(overdrawn ? topicOf(overdrawn) : 'debt', line, message, [
        ...payments.map(topicOf),
        'missing warning',
      ]);
    } else if (ruling) {
      const message = `${formatBalance(sum)}, after ${ruling.name}. ${ruling.rule}. The assignment leaves this open, so the check goes on with your figure.`;
      observations.note(ruling.name, line, message);
    } else {
      observations.ledger.add(sum);
    }
    this.referee.adoptMoney(seat, shown);
    return ruling !== undefined;
  }

  #compareBoard(expected: Expected, item: Item): void {
    if (isSameToTheByte(expected, item)) return;
    if (isSameBoard(expected, item))
      return this.observations.note(
        'board spaces',
        item.line,
        "The board's spaces or line ends differ from the sample's.",
      );
    const { isAboutRuin, ...difference } = compareBoards(expected, item, this.referee.moves);
    const causes = isAboutRuin ? [...this.moneyFaults, 'missing warning', 'needless warning'] : undefined;
    this.observations.doubt({ level: 'text', topic: difference.rule ? 'board state' : 'board', causes, ...difference });
  }

  #missing(expected: Expected, instead: Item): void {
    const board = expected.opensTurn ? 'The board that opens a turn' : 'The board after the move';
    const { kind, rows, text } = expected;
    const unchecked = kind === 'money' ? ' Money that is not shown cannot be checked.' : '';
    this.observations.doubt({
      level: 'text',
      topic: `missing ${rows ? board : kind}`,
      line: instead.line,
      message: rows
        ? `${board} is missing.`
        : `Expected ${quoted(text)}, but got ${describeItem(instead)}.${unchecked}`,
      ...(kind === 'warning' && this.#affording()),
    });
  }

  /** A program that has a payment wrong is bound to be wrong, sooner or later, about who can pay and who is ruined. */
  get moneyFaults(): string[] {
    const { lastOffer, latest } = this.referee;
    const topics = [...latest, ...(lastOffer ? [lastOffer] : [])].map(topicOf);
    return [...new Set(topics)].sort();
  }

  #affording(): { rule: string; causes: string[] } {
    return { rule: AFFORDING, causes: this.moneyFaults };
  }

  #extra(item: Item): void {
    const { kind, certain, line, text } = item;
    const { served, paidLast } = this.referee;
    if (kind === 'warning' && certain && paidLast) {
      const message = `Got ${quoted(text)}, but the player has enough.`;
      this.observations.doubt({ level: 'text', topic: 'needless warning', line, message, ...this.#affording() });
    } else {
      const what = item.rows ? 'board' : isBlank(item) ? 'blank line' : 'line';
      const extra = `An extra ${what}${served.size > 0 ? ' around a turn in jail' : ''}`;
      this.observations.note(extra, line, what === 'line' ? `${extra}: ${quoted(text)}` : `${extra}.`);
    }
  }
}
