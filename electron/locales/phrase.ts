// Words what the coach says, for the window and the command line alike.
import type { Phrase, Reason } from '../../engine/core/evaluator.ts';
import type { MessageKey } from '../../engine/core/messages.ts';
import { formatChecked, nounIn, type NounKey, type Translate } from './translate.ts';

/** Writes a die's face or a card's rank into a sentence. The window marks it, so as to draw it. */
export type WritePiece = (kind: 'face' | 'card', value: string | number) => string;
export const inWords: WritePiece = (_kind, value) => String(value);

/** A parameter's name says what it holds: `otherFace` is a die, `lineCards` are cards, and `places` are names' keys. */
function worded(t: Translate, write: WritePiece, name: string, value: unknown): unknown {
  if (Array.isArray(value)) return value.map((each) => worded(t, write, name, each));
  if (/places?$/i.test(name)) return nounIn(t, value as NounKey);
  const kind = (['face', 'card'] as const).find((each) => new RegExp(`${each}s?$`, 'i').test(name));
  return kind ? write(kind, value as string | number) : value;
}

export function formatPhrase(
  t: Translate,
  group: 'why' | 'fact' | 'thumb',
  { code, params }: Phrase<string>,
  write = inWords,
): string {
  const values = Object.entries(params).map(([name, value]) => [name, worded(t, write, name, value)]);
  return formatChecked(t, `${group}.${code}` as MessageKey, Object.fromEntries(values));
}

export const reasonSentences = (t: Translate, reason: Reason, write = inWords): string[] =>
  [reason, ...(reason.also ?? [])].map((each) => formatPhrase(t, 'why', each, write));
