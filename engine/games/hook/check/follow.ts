import { Lookahead, MOST_LINES_AHEAD, type Line } from '../../../check/lines.ts';
import { formatCount, formatDifference, lostAt, quoted, Remarks } from '../../../check/remarks.ts';
import type { Followed } from '../../../check/report.ts';
import { isOver } from '../../../core/prompt.ts';
import { DECK_SIZE } from '../../cards/deck.ts';
import { FLIP_LIMIT } from '../constants.ts';
import { unevenDeal } from '../text.ts';
import { NAMES, readHandOver, type HandOver } from './hand-over.ts';
import {
  findPassageEnd,
  isDraw,
  OPENING_LINES,
  playReaderFor,
  readCount,
  readNames,
  readRefusal,
  type PlayReader,
} from './reading.ts';
import { Referee, type Breach } from './referee.ts';

const LEFT_OPEN = 'The assignment leaves this open.';

/** Names the kind of a line, so that faults in lines that differ only in names, cards and counts are reported once. */
function shapeOf(text = ''): string {
  return /Before|After|before|after|==>|out!|inner|players|begin|^=+$|^$/.exec(text)?.[0] ?? 'list';
}

/** Compares lines exactly. A wrong number of lines misaligns the rest, so then only the first difference counts. */
function compareText(expected: readonly string[], found: readonly Line[], remarks: Remarks): void {
  const last = found[found.length - 1];
  for (let index = 0; index < Math.max(expected.length, found.length); index++) {
    const { text, number: line = last.number + 1 } = (found[index] as Line | undefined) ?? {};
    if (text === expected[index]) continue;
    const due = expected[index - 1]?.includes("player's deal") ? 'row' : shapeOf(expected[index]);
    // A line too many is the same fault wherever it falls, so its topic is its own kind and not that of the line due.
    const topic = found.length > expected.length ? `extra ${shapeOf(text)}` : `text ${due}`;
    remarks.add({ level: 'text', topic, line, message: formatDifference(expected[index], text) });
    if (expected.length !== found.length) return;
  }
  if (last.ended) return;
  remarks.add({
    level: 'text',
    topic: 'line end',
    line: last.number,
    message: `Expected a line end after ${quoted(last.text)}, but got none.`,
  });
}

class Follower {
  began = false;
  readonly #lines: Lookahead<Line>;
  readonly #readPlay: PlayReader;
  readonly #referee: Referee;
  readonly #remarks: Remarks;

  constructor(lines: Lookahead<Line>, readPlay: PlayReader, referee: Referee, remarks: Remarks) {
    this.#lines = lines;
    this.#readPlay = readPlay;
    this.#referee = referee;
    this.#remarks = remarks;
  }

  /** Checks the lines through the next play or the game's last line. Returns undefined while the game goes on. */
  followPassage(): Followed['end'] | undefined {
    const { game, expected } = this.#referee;
    const end = findPassageEnd(this.#lines, this.#readPlay);
    const found = this.#lines.take(end < 0 ? MOST_LINES_AHEAD : end + 1);
    if (end < 0) return this.#runOut(found);
    this.began = true;
    if (this.#findsWrongCount(found)) return 'stopped';

    const { text, number: line } = found[end];
    const play = this.#readPlay(text);
    const { prompt } = game;
    if (play && isOver(prompt) && prompt.winner === null) {
      const message = `The game goes on after ${formatCount(FLIP_LIMIT, 'play')}, where we call it a draw. ${LEFT_OPEN} The rest is not checked.`;
      this.#remarks.add({ level: 'note', topic: 'no draw', line, message });
      return 'endless';
    }
    if (!play && !isOver(prompt) && isDraw(text)) {
      const message = `The game is called a draw here, where we play on to ${formatCount(FLIP_LIMIT, 'play')}. ${LEFT_OPEN}`;
      this.#remarks.add({ level: 'note', topic: 'early draw', line, message });
      return 'over';
    }

    const carried = expected.length;
    if (this.#report(play ? this.#referee.play(play, line) : this.#referee.checkResult(text), line)) return 'stopped';
    if (!play) {
      compareText(expected, [...found, ...this.#lines.take(1)], this.#remarks);
      return 'over';
    }
    const played = expected.findIndex((ours, index) => index >= carried && ours.includes(' ==> '));
    compareText(expected.splice(0, played + 1), found, this.#remarks);
    return undefined;
  }

  #findsWrongCount(found: readonly Line[]): boolean {
    const { game, expected } = this.#referee;
    // A wrong catch first shows in the row that it leaves, so a wrong count is reported at that row if it differs.
    const row =
      found[1]?.text !== game.showCards() && found[0]?.text === expected[0] && game.turn > 0 ? found[1] : undefined;
    return found.some(({ text, number }) => {
      const count = readCount(text);
      const breach = count && this.#referee.checkCount(count);
      if (!breach || !row) return this.#report(breach, number);
      return this.#report([breach[0], `${formatDifference(game.showCards(), row.text)} ${breach[1]}`], row.number);
    });
  }

  #report(breach: Breach | undefined, line: number): boolean {
    if (breach) this.#remarks.add({ level: 'rules', topic: breach[0], line: breach[2] ?? line, message: breach[1] });
    return breach !== undefined;
  }

  /** Handles the rest of the output when it holds neither another play nor the game's last line. */
  #runOut(found: Line[]): Followed['end'] {
    const { game, expected } = this.#referee;
    const awaited = isOver(game.prompt)
      ? quoted(expected[expected.length - 1])
      : `a card from ${game.players[game.mover].name}`;
    if (found.length === MOST_LINES_AHEAD) {
      this.#remarks.add(lostAt(found[0].number, awaited));
      return 'stopped';
    }
    if (this.#findsWrongCount(found)) return 'stopped';
    if (!isOver(game.prompt) || found.length === 0) return { awaited };
    compareText(expected, found, this.#remarks);
    return 'over';
  }
}

/** Handles output in which the program refuses to play, or has a number of players that the engine cannot seat. */
function followRefusal(opening: Line[], players: number, remarks: Remarks, reached: Set<string>): Followed['end'] {
  const refusal = opening.find(({ text }) => readRefusal(text) !== undefined);
  const count = (refusal && readRefusal(refusal.text)) ?? players;
  const { number: line = 1, text } = refusal ?? opening.at(0) ?? {};
  const ours = unevenDeal(count);
  if (count === 0) return { awaited: 'a line such as "lin ==> card 4"' };
  // Perl prints a reference like this when it is taken for a name.
  const reference = opening.find((each) => each.text.includes('ARRAY(0x'));
  if (count === 1 && reference) {
    const message = `Expected the players' names, but got ${quoted(reference.text)}. setPlayers is given one reference to an array of names.`;
    remarks.add({ level: 'rules', topic: 'players', line: reference.number, message });
    return 'stopped';
  }
  if (count === 1) {
    const message = `There is one player alone, which we refuse. ${LEFT_OPEN} The game is not checked.`;
    remarks.add({ level: 'note', topic: 'alone', line, message });
    return 'endless';
  }
  reached.add(NAMES.table(count));
  if (ours && refusal) {
    compareText([ours], opening, remarks);
    return 'over';
  }
  const message = ours
    ? `${formatDifference(ours, text)} No game is played unless the hands can be equal.`
    : `Expected a game, but got ${quoted(text ?? '')}. The ${DECK_SIZE} cards can be divided among ${count} players.`;
  remarks.add({ level: 'rules', topic: 'players', line, message });
  return 'stopped';
}

/** A program that prints only names that it was handed has read the hand-over, and so must seat them all, in order. */
function seatedNames(printed: string[], handed?: HandOver): string[] {
  return handed && printed.length > 0 && printed.every((name) => handed.names.includes(name)) ? handed.names : printed;
}

/** Handles a program that refuses a table on standard error, as Perl's `die` does. */
function followRefusalIn(errors: string, { length }: string[]): Followed | undefined {
  const ours = unevenDeal(length);
  if (!ours || !errors.split('\n').some((text) => readRefusal(text) === length)) return undefined;
  const message = `Expected ${quoted(ours)} on standard output, but the refusal went to standard error.`;
  const remarks = [{ level: 'text', topic: 'refusal', line: 1, message } as const];
  return { remarks, began: true, end: 'over', reached: new Set([NAMES.table(length)]) };
}

/** Handles a program that shows each hand before and after a play, but never the card that is played. */
function followWithoutCards(opening: Line[]): Followed | undefined {
  const counts = opening.map(({ text }) => readCount(text));
  const after = counts.findIndex((count) => count?.when === 'after');
  if (after < 0) return undefined;
  const { number: line } = opening.slice(0, after).find(({ text }) => /after/i.test(text)) ?? opening[after];
  const missing = `Expected a line such as ${quoted(`${counts[after]?.name} ==> card 4`)} before this one.`;
  const remarks: Followed['remarks'] = [
    { level: 'text', topic: 'no card', line, message: missing },
    {
      level: 'rules',
      topic: 'no cards',
      line,
      message: 'Without the card that is played, the rules cannot be checked.',
    },
  ];
  return { remarks, began: true, end: 'stopped' };
}

export function followHook(output: () => Iterable<Line>, input: readonly string[], errors = ''): Followed {
  const handed = readHandOver(input);
  const lines = new Lookahead(output());
  const opening = lines.first(OPENING_LINES);
  const readPlay = playReaderFor(opening);
  const names = seatedNames(readNames(opening, readPlay), handed);
  const remarks = new Remarks();

  const plays = opening.some(({ text }) => readPlay(text));
  const refuses = !plays && opening.some(({ text }) => readRefusal(text) !== undefined);
  const refusedAside = handed && !plays && !refuses && followRefusalIn(errors, handed.names);
  if (refusedAside) return refusedAside;
  const withoutCards = !plays && !refuses && followWithoutCards(opening);
  if (withoutCards) return withoutCards;
  if (refuses || names.length < 2 || unevenDeal(names.length)) {
    const reached = new Set<string>();
    const end = followRefusal(opening, names.length, remarks, reached);
    return { remarks: remarks.list(), began: typeof end === 'string', end, reached };
  }

  const referee = new Referee(names, handed?.deck);
  const follower = new Follower(lines, readPlay, referee, remarks);
  let end: Followed['end'] | undefined;
  while (!end) end = follower.followPassage();
  return { remarks: remarks.list(), began: follower.began, end, reached: referee.reached };
}
