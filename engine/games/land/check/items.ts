import { Lookahead, type Line } from '../../../check/lines.ts';
import { SIDE } from '../constants.ts';
import { isQuestion, readMessages, type Kind, type Message } from './messages.ts';

interface Row {
  text: string;
  line: number;
}

export interface Item extends Message {
  line: number;
  /** `runsOn` is true if no line end follows the item. */
  runsOn: boolean;
  /** Only a board has `rows`, which include its lines of dashes and its blank lines. */
  rows?: Row[];
  /** `isNoted` is true once the item has a remark of its own, so that it is not also called an extra line. */
  isNoted?: boolean;
}

/** Parsed lines are cached, because most lines recur many times and parsing is the slowest part of a check. */
const known = new Map<string, Message[]>();
const MOST_KNOWN = 5_000;

function messagesIn(text: string): Message[] {
  let messages = known.get(text);
  if (!messages) {
    if (known.size === MOST_KNOWN) known.clear();
    known.set(text, (messages = readMessages(text)));
  }
  return messages;
}

function* singleItems(lines: Iterable<Line>): Generator<Item> {
  for (const { number, text: whole, ended } of lines) {
    const messages = messagesIn(whole);
    for (let index = 0; index < messages.length; index++) {
      const { kind, text, certain, seat, amount } = messages[index];
      yield { kind, text, certain, seat, amount, line: number, runsOn: !ended || index < messages.length - 1 };
    }
  }
}

export const isBlank = ({ text }: Row): boolean => text.trim() === '';

/** A board may take this many lines, which allows for a blank line or two after each row. */
const MOST_BOARD_LINES = 4 * SIDE;

/** Counts the next items that form a board, if one starts here. Only a board's top row is sure to be recognised. */
function boardLength(items: Lookahead<Item>): number | undefined {
  let index = 0;
  if (items.peek()?.kind === 'rule') index = items.peek(1)?.text === '' ? 2 : 1;
  if (items.peek(index)?.kind !== 'board') return undefined;

  let length = ++index;
  for (let rows = 1; index < MOST_BOARD_LINES; index++) {
    const item = items.peek(index);
    if (item?.kind === 'rule') return index + 1;
    if (!item || item.certain) break;
    if (isBlank(item)) continue;
    if (++rows > SIDE && !/Land|Lv\d/.test(item.text)) break;
    length = index + 1;
  }
  return length;
}

function boardOf(rows: Row[]): Item {
  return { kind: 'board', text: rows[0].text, certain: true, line: rows[0].line, runsOn: false, rows };
}

export function* itemsOf(lines: Iterable<Line>): Generator<Item> {
  const items = new Lookahead(singleItems(lines));
  for (let first = items.peek(); first; first = items.peek()) {
    const length = boardLength(items);
    const rows = items.take(length ?? 1);
    yield length === undefined ? first : boardOf(rows);
  }
}

/** In the engine's lines for one event, any board comes first, and starts and ends with the same line of dashes. */
export function expectedItems(texts: readonly string[]): Item[] {
  const boardEnd = texts.length > SIDE ? texts.lastIndexOf(texts[0]) + 1 : 0;
  const rows = texts.slice(0, boardEnd).map((text) => ({ text, line: 0 }));
  const messages = singleItems(texts.slice(boardEnd).map((text) => ({ number: 0, text, ended: true })));
  return boardEnd > 0 ? [boardOf(rows), ...messages] : [...messages];
}

/** A Passage is the output up to the next question, throw or end of the game. `last` is the item that ends it. */
export interface Passage {
  items: Item[];
  last: Item;
}

function endsPassage({ kind, certain }: Item): boolean {
  return certain && (isQuestion(kind) || kind === 'dice' || kind === 'over');
}

// Finds the item that ends the passage. An item whose kind is uncertain counts only if that kind is the awaited one, or
// if it seems to end the game and no board follows it.
function findPassageEnd(items: Lookahead<Item>, awaited: Kind): number {
  let likely = -1;
  let likelyOver = -1;
  for (let index = 0, item; (item = items.peek(index)); index++) {
    const rewordedComesFirst = likely >= 0 && (item.kind === 'board' || (endsPassage(item) && item.kind !== awaited));
    if (rewordedComesFirst) break;
    if (endsPassage(item)) return index;
    if (item.kind === awaited && likely < 0) likely = index;
    if (item.kind === 'over') likelyOver = index;
    if (item.kind === 'board') likelyOver = -1;
  }
  return likely >= 0 ? likely : likelyOver;
}

/** Returns the next passage without consuming it. The caller takes its items from `ahead` after judging them. */
export function nextPassage(ahead: Lookahead<Item>, awaited: Kind): Passage | undefined {
  const end = findPassageEnd(ahead, awaited);
  const last = ahead.peek(end);
  return last && { items: ahead.first(end), last };
}
