type Key = Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey'>;

const LATIN = /^[\p{Script=Latin}\p{ASCII}]/u;

/**
 * What a key is called among the shortcuts, with letters in lower case. A Latin letter is itself wherever a layout
 * puts it. A key that types another script goes by its place, which is where such keyboards print its Latin letter.
 */
export function keyName({ key, code, shiftKey }: Key): string {
  if (key === '?' || key === '؟') return '?';
  // French and Czech layouts, among others, keep their digits under Shift.
  if (code.startsWith('Digit') && !shiftKey && !/\d/.test(key)) return code.slice('Digit'.length);
  if (LATIN.test(key)) return key.length === 1 ? key.toLowerCase() : key;
  if (code === 'Slash' && shiftKey) return '?';
  return code.startsWith('Key') ? code.slice('Key'.length).toLowerCase() : key;
}
