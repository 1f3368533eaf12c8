// A printed board is parsed, to tell one that shows a wrong state of the game from one that is only drawn badly.
import { formatDifference, describeLine } from '../../../check/remarks.ts';
import { drawRing } from '../../board/ring.ts';
import { RING_SIZE, SIDE, TOP_LEVEL } from '../constants.ts';
import { isBlank, type Item } from './items.ts';
import { withoutSpaces } from './messages.ts';

interface Cell {
  label: string;
  players: string;
  line: number;
}

const CELL = /(?:([AB]{1,2})\s*\|\s*)?(Bank|Jail|Land|[AB]\s*:\s*Lv\s*\d+)/g;

/** PRINT_ORDER lists the slots' numbers in the order in which they appear in the printed text. */
const PRINT_ORDER = drawRing(
  Array.from({ length: RING_SIZE }, (_, slot) => `${slot} `.padStart(3)),
  SIDE,
).flatMap((row) => row.match(/\d+/g)?.map(Number) ?? []);

/** Returns a board's cells in the order of their slots, or undefined if the board cannot be read. */
function cellsOf({ rows = [] }: Item): Cell[] | undefined {
  const printed = rows.flatMap(({ text, line }) =>
    [...text.matchAll(CELL)].map(([, players = '', label]) => ({ label: withoutSpaces(label), players, line })),
  );
  return printed.length === RING_SIZE ? printed.map((_, slot) => printed[PRINT_ORDER.indexOf(slot)]) : undefined;
}

export function slotOf(board: Item, name: string): number | undefined {
  const slot = cellsOf(board)?.findIndex(({ players }) => players.includes(name));
  return slot === -1 ? undefined : slot;
}

export function showsLevelAboveTop(board: Item): boolean {
  return cellsOf(board)?.some(({ label }) => Number(label.split('Lv')[1]) > TOP_LEVEL) ?? false;
}

export function isSameToTheByte({ rows: ours = [] }: Item, { rows: theirs = [] }: Item): boolean {
  return ours.length === theirs.length && ours.every(({ text }, row) => text === theirs[row].text);
}

export function isSameBoard(expected: Item, found: Item): boolean {
  const bare = ({ rows = [] }: Item): string => withoutSpaces(rows.map(({ text }) => text).join(''));
  return isSameToTheByte(expected, found) || bare(expected) === bare(found);
}

interface BoardDifference {
  line: number;
  message: string;
  /** `rule` is set if the board shows a wrong state of the game, and states the rule that was probably broken. */
  rule?: string;
  /** `isAboutRuin` is true if the boards differ in whether a player is drawn at all. */
  isAboutRuin?: boolean;
}

function firstWrongRow(expected: Item, found: Item): BoardDifference {
  const [ours, theirs] = [expected, found].map(({ rows = [] }) => rows.filter((row) => !isBlank(row)));
  const wrong = theirs.findIndex(({ text }, row) => withoutSpaces(text) !== withoutSpaces(ours[row]?.text ?? ''));
  if (wrong < 0) {
    const message = `The board ends too soon. Expected ${describeLine(ours[theirs.length]?.text)}.`;
    return { line: theirs[theirs.length - 1].line + 1, message };
  }
  const { line, text } = theirs[wrong];
  return { line, message: `The board is drawn wrongly. ${formatDifference(ours[wrong]?.text ?? '', text)}` };
}

const place = (slot: number | undefined): string => `on slot ${slot}`;

/** `moves` holds, for each player's name, a sentence on how they reached their slot. */
export function compareBoards(expected: Item, found: Item, moves: Record<string, string>): BoardDifference {
  const drawn = firstWrongRow(expected, found);
  const [ours, theirs] = [expected, found].map(cellsOf);
  if (!ours || !theirs) return drawn;

  for (const [name, move] of Object.entries(moves)) {
    const [right, shown] = [expected, found].map((board) => slotOf(board, name));
    if (right === shown) continue;
    const { line } = drawn;
    if (right === undefined)
      return {
        line,
        message: `The board shows ${name} ${place(shown)}, but a player with $0 is not drawn.`,
        isAboutRuin: true,
      };
    const message = `The board ${shown === undefined ? `does not show ${name}` : `shows ${name} ${place(shown)}`}, but ${name} should be ${place(right)}.`;
    return {
      line,
      message,
      rule: `${move} The Bank is slot 0, and the ${RING_SIZE} slots run clockwise.`,
      isAboutRuin: shown === undefined,
    };
  }

  const slot = ours.findIndex(({ label }, index) => label !== theirs[index].label);
  if (slot < 0) return drawn;
  return {
    line: theirs[slot].line,
    message: `The board shows slot ${slot} as "${theirs[slot].label}", but it should be "${ours[slot].label}".`,
    rule: 'Land changes only on a yes that the player can pay for, fee included. It starts at level 0, and an upgrade adds one.',
  };
}
