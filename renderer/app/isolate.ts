const FIRST_STRONG_ISOLATE = '\u2068';
const POP_ISOLATE = '\u2069';

/** This matches the marks that change text direction, and the Unicode blocks of right-to-left scripts. */
const CAN_TURN_TEXT =
  /[\p{Bidi_Control}\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefe\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Closes every directional isolate that the text leaves open, and drops closing marks that have no opening mark. */
function balance(text: string): string {
  let depth = 0;
  const inner = text.replace(/[\u2066-\u2069]/g, (mark) => {
    if (mark === POP_ISOLATE && depth === 0) return '';
    depth += mark === POP_ISOLATE ? -1 : 1;
    return mark;
  });
  // A paragraph break would end every isolate early, so breaks and other control characters become spaces.
  return inner.replace(/[\p{Cc}\p{Zp}]/gu, ' ') + POP_ISOLATE.repeat(depth);
}

/** Keeps right-to-left text from reordering the words around it. Any other text is returned unchanged. */
export function isolate(text: string): string {
  return CAN_TURN_TEXT.test(text) ? FIRST_STRONG_ISOLATE + balance(text) + POP_ISOLATE : text;
}
