import type { WritePiece } from '../../../electron/locales/phrase.ts';

/** These Unicode noncharacters are put around a die or a card in a sentence, so that `PieceText` can find it. */
const MARKS = { face: '\u{1fffe}', card: '\u{1ffff}' };
const PIECE = /(\u{1fffe}[1-6]\u{1fffe}|\u{1ffff}\w{1,2}\u{1ffff})/u;

export const asPiece: WritePiece = (kind, value) => MARKS[kind] + value + MARKS[kind];

/** Splits a text at the pieces that `asPiece` marked in it. */
export function splitAtPieces(text: string): { kind?: 'face' | 'card'; text: string }[] {
  return text.split(PIECE).map((part, index) => {
    if (index % 2 === 0) return { text: part };
    const kind = part.startsWith(MARKS.face) ? 'face' : 'card';
    return { kind, text: part.replaceAll(MARKS[kind], '') };
  });
}
