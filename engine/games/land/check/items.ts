// Land's output as a list of items: each board is one, and so is each other message.
import { Lookahead, type Line } from '../../../check/lines.ts';
import { SIDE } from '../constants.ts';
import { isQuestion, readMessages, type Kind, type Message } from './messages.ts';

interface Row {
  text: string;
  line: number;
}

export interface Item extends Message {
  line: number;
  /** Whether the line end after it is missing. */
  runsOn: boolean;
  /** A board's lines, with its rules and blank lines. */
  rows?: Row[];
}

/** Most lines of a game come many times, and reading one is the slowest part of a check. */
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

/** Room for a blank line or two after each row. */
const MOST_BOARD_LINES = 4 * SIDE;

/** How many of the next items make a board, if they do. Its top row is the only one that is sure to be recognised. */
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

/** Our own lines for one event. A board comes first, and ends with the rule that it starts with. */
export function expectedItems(texts: readonly string[]): Item[] {
  const boardEnd = texts.length > SIDE ? texts.lastIndexOf(texts[0]) + 1 : 0;
  const rows = texts.slice(0, boardEnd).map((text) => ({ text, line: 0 }));
  const messages = singleItems(texts.slice(boardEnd).map((text) => ({ number: 0, text, ended: true })));
  return boardEnd > 0 ? [boardOf(rows), ...messages] : [...messages];
}

/** All that is printed up to the next question, throw or end of the game, which is its `last`. */
export interface Passage {
  items: Item[];
  last: Item;
}

function endsPassage({ kind, certain }: Item): boolean {
  return certain && (isQuestion(kind) || kind === 'dice' || kind === 'over');
}

/** A line in other words ends a passage only if it is of the awaited kind, or if it ends the game and the output. */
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

/** It stays in `ahead`, to be taken once it has been judged. */
export function nextPassage(ahead: Lookahead<Item>, awaited: Kind): Passage | undefined {
  const end = findPassageEnd(ahead, awaited);
  const last = ahead.peek(end);
  return last && { items: ahead.first(end), last };
}
