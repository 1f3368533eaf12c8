const FIRST_STRONG_ISOLATE = '\u2068';
const POP_ISOLATE = '\u2069';

/** Marks that change direction, and the blocks that Unicode keeps for right-to-left scripts. */
const CAN_TURN_TEXT =
  /[\p{Bidi_Control}\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefe\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Closes every isolate that the text opens, and drops whatever would end one that it did not open. */
function balance(text: string): string {
  let depth = 0;
  const inner = text.replace(/[\u2066-\u2069]/g, (mark) => {
    if (mark === POP_ISOLATE && depth === 0) return '';
    depth += mark === POP_ISOLATE ? -1 : 1;
    return mark;
  });
  // The end of a paragraph ends every isolate.
  return inner.replace(/[\p{Cc}\p{Zp}]/gu, ' ') + POP_ISOLATE.repeat(depth);
}

/** Keeps a name's direction from reaching the words round it. Text that cannot turn them is left exactly as it is. */
export function isolate(text: string): string {
  return CAN_TURN_TEXT.test(text) ? FIRST_STRONG_ISOLATE + balance(text) + POP_ISOLATE : text;
}
