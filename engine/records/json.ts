// Parsing can take 75 bytes of memory for one character, so the shape of untrusted JSON is checked first.
import { Refusal } from '../core/refusal.ts';

/** These limits are far above what any record needs. The limit on commas allows for 16 MB of the shortest step. */
const MOST = { depth: 1000, objectsAndFields: 500_000, commas: 2_500_000 };

function checkShape(text: string): void {
  let [depth, deepest, objectsAndFields, commas, inString] = [0, 0, 0, 0, false];
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (inString) {
      if (character === '\\') at++;
      else inString = character !== '"';
    } else if (character === '"') inString = true;
    else if (character === ',') commas++;
    else if (character === ':') objectsAndFields++;
    else if (character === ']' || character === '}') depth--;
    else if (character === '[' || character === '{') {
      objectsAndFields++;
      deepest = Math.max(deepest, ++depth);
    }
  }
  if (deepest > MOST.depth || objectsAndFields > MOST.objectsAndFields || commas > MOST.commas)
    throw new Refusal(depth === 0 ? 'tooIntricate' : 'notJson');
}

export function countLineEnds(text: string): number {
  let count = 0;
  for (let at = 0; at < text.length; at++)
    if (text[at] === '\r' || (text[at] === '\n' && text[at - 1] !== '\r')) count++;
  return count;
}

export function parseJson(text: string): unknown {
  checkShape(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    // Only the position is taken from the parser's message, because that message is in English and quotes the file.
    const position = /at position (\d+)/.exec((error as SyntaxError).message)?.[1];
    if (position === undefined) throw new Refusal('notJson');
    const before = text.slice(0, Number(position));
    const lineEnd = Math.max(before.lastIndexOf('\n'), before.lastIndexOf('\r'));
    throw new Refusal('notJsonAt', { line: countLineEnds(before) + 1, column: before.length - lineEnd });
  }
}
