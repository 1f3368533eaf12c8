import { formatNumber } from '../../electron/contract/values.ts';

export type NumberProblem = 'empty' | 'notNumber' | 'fraction' | 'ambiguous';

/** This matches digits in groups of three, with the same separator between all the groups. */
const GROUPED = /^-?[1-9]\d{0,2}(?<separator>[,. ])\d{3}(\k<separator>\d{3})*$/;

/** Parses a whole number as the locale writes it. Spaces and full-width digits are accepted in any locale. */
export function readWholeNumber(typed: string, locale: string): number | NumberProblem {
  const text = typed.normalize('NFKC').trim().replaceAll('。', '.');
  if (text === '') return 'empty';
  if (/^-?\d+$/.test(text)) return Number(text);
  const decimal = formatNumber(locale, 0.5).charAt(1);
  const separator = GROUPED.exec(text)?.groups?.separator;
  // "1.000" means one in English, but the typist may mean a thousand, so it is refused. So is "1,000" in German.
  if (separator === decimal) return 'ambiguous';
  if (separator) return Number(text.replaceAll(separator, ''));
  return /^-?[\d,. ]+$/.test(text) && text.split(decimal).length === 2 ? 'fraction' : 'notNumber';
}
