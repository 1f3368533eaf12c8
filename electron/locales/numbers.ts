const MONEY = {
  style: 'currency',
  currency: 'USD',
  currencyDisplay: 'narrowSymbol',
  maximumFractionDigits: 0,
} as const;

/** The styles that a message can give a number, as in `{toll, number, money}`. */
export const NUMBER_STYLES = {
  money: MONEY,
  moneyChange: { ...MONEY, signDisplay: 'exceptZero' },
  gain: { signDisplay: 'always' },
  /** Ratings and the figures in error messages have no separator between thousands. */
  plain: { useGrouping: false },
  /** This style writes 0.5 as 50%. */
  percent: { style: 'percent' },
  /** This style writes a loss of chance, 0.032 as 3.2% and 0.124 as 12%. */
  loss: { style: 'percent', maximumFractionDigits: 0, maximumSignificantDigits: 2, roundingPriority: 'morePrecision' },
  /** This style writes 50 as 50%. */
  percentage: { style: 'unit', unit: 'percent' },
} satisfies Record<string, Intl.NumberFormatOptions>;

const formats = new Map<string, Intl.NumberFormat>();

/** Writes a number as the language does, but with a true minus sign, which is as wide as a plus. */
export function formatNumber(locale: string, value: number, options?: Intl.NumberFormatOptions): string {
  // The first format takes 20 ms to build, and Home has only small counts, which all our languages write alike.
  if (!options && Number.isInteger(value) && value >= 0 && value < 1000) return String(value);
  const key = locale + JSON.stringify(options);
  const format = formats.get(key) ?? new Intl.NumberFormat(locale, options);
  formats.set(key, format);
  return format.format(value).replace('-', '−');
}
