// This file reads the meaning of a program's lines in any wording, so that its rules can be judged apart from its text.
import type { Line, Lookahead } from '../../../check/lines.ts';
import { DECK_SIZE } from '../../cards/deck.ts';

export interface Play {
  /** `name` is the text before the card, which should be the player's name. */
  name: string;
  card: string;
}

export type PlayReader = (text: string) => Play | undefined;

const playReader =
  (pattern: RegExp): PlayReader =>
  (text) => {
    const match = pattern.exec(text);
    return match ? { name: match[1].trim(), card: match[2] } : undefined;
  };

const WITH_ARROW = playReader(/^(.{1,200}?)[=-]{1,3}>\s*(?:card)?[\s:]*(\w*)/i);
const IN_WORDS = playReader(/^(?:Player )?(\S{1,200}?):? .{0,40}?\b(?:card|play|deal)\w*\W+(10|[2-9JQKA])\W*$/i);

/** Plays are recognised by their words only if the arrow is never printed, since other lines might pass for plays. */
export function playReaderFor(opening: readonly Line[]): PlayReader {
  return opening.some(({ text }) => WITH_ARROW(text)?.card) ? WITH_ARROW : IN_WORDS;
}

/** The opening has room for every card to be played once, even at twice the assignment's lines for a play. */
export const OPENING_LINES = 20 * DECK_SIZE;

/** Reads the names from the list at the top of the output or, if that list is unclear, from the first plays. */
export function readNames(opening: readonly Line[], readPlay: PlayReader): string[] {
  const plays = opening.flatMap(({ text }) => readPlay(text)?.name ?? []).slice(0, DECK_SIZE);
  const heading = opening.findIndex(({ text }) => /\d\s+players/i.test(text));
  const count = Number(opening[heading]?.text.match(/\d+/));
  const listed = opening[heading + 1]?.text.split(/[\s,]+/).filter(Boolean) ?? [];
  if (listed.length === count && listed.includes(plays[0] ?? listed[0])) return listed;
  const names = [...new Set(plays)];
  // If only one name plays, a second is assumed, since the program may have stopped or never passed the turn.
  return names.length === 1 && count !== 1 ? [...names, 'the second player'] : names;
}

export interface Count {
  name: string;
  cards: number;
  /** `when` is "before" or "after" if the line says that the count comes before or after a play. */
  when?: string;
}

export function readCount(text: string): Count | undefined {
  const match = /^\W*(?:player\s+)?(.{1,200}?)\s+ha(?:s|ve)\s+(-?\d+)\s*cards?\b\s*(before|after)?/i.exec(text);
  return match ? { name: match[1], cards: Number(match[2]), when: match[3]?.toLowerCase() } : undefined;
}

export const isDraw = (text: string): boolean => /\bno winner\b/i.test(text);
const isLastLine = (text: string): boolean => /\b(winner|wins|won)\b/i.test(text);

/** If the line refuses to deal because the hands would be unequal, returns the number of players that it names. */
export function readRefusal(text: string): number | undefined {
  if (!/divi[ds]|\berror\b.*\bplayers\b/i.test(text)) return undefined;
  const numbers = text.match(/\d+/g)?.map(Number) ?? [];
  return numbers.findLast((number) => number !== DECK_SIZE) ?? (numbers.length > 1 ? DECK_SIZE : undefined);
}

/** Returns the index of the next play or, if there is none, of the game's last line. Returns -1 if there is neither. */
export function findPassageEnd(lines: Lookahead<Line>, readPlay: PlayReader): number {
  const play = lines.findIndex(({ text }) => readPlay(text) !== undefined);
  return play >= 0 ? play : lines.findIndex(({ text }) => isLastLine(text) && !/\bcards\b/.test(text));
}
