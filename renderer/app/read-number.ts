import { numberFormat } from '../../electron/contract/values.ts';

export type NumberProblem = 'empty' | 'notNumber' | 'fraction' | 'ambiguous';

/** Matches digits in threes, with the same separator between them all. */
const GROUPED = /^-?[1-9]\d{0,2}(?<separator>[,. ])\d{3}(\k<separator>\d{3})*$/;

/** Reads a whole number as the language writes it. Spaces and full-width digits are taken in any language. */
export function readWholeNumber(typed: string, locale: string): number | NumberProblem {
  const text = typed.normalize('NFKC').trim().replaceAll('。', '.');
  if (text === '') return 'empty';
  if (/^-?\d+$/.test(text)) return Number(text);
  const decimal = numberFormat(locale).format(0.5).charAt(1);
  const separator = GROUPED.exec(text)?.groups?.separator;
  // "1.000" is one in English, but whoever types it may well mean a thousand. German has the same trouble with "1,000".
  if (separator === decimal) return 'ambiguous';
  if (separator) return Number(text.replaceAll(separator, ''));
  return /^-?[\d,. ]+$/.test(text) && text.split(decimal).length === 2 ? 'fraction' : 'notNumber';
}
