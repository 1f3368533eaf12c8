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
  /** This style writes 50 as 50%. */
  percentage: { style: 'unit', unit: 'percent' },
} satisfies Record<string, Intl.NumberFormatOptions>;

/** Writes a true minus sign, which is as wide as a plus, where many languages' own formats have a hyphen. */
class NumberFormat extends Intl.NumberFormat {
  override format(value: number | bigint): string {
    return super.format(value).replace('-', '−');
  }
}

const formats = new Map<string, Intl.NumberFormat>();

/** Building a format takes far longer than using it, so each is built once. */
export function numberFormat(locale: string, options?: Intl.NumberFormatOptions): Intl.NumberFormat {
  const key = locale + JSON.stringify(options);
  const format = formats.get(key) ?? new NumberFormat(locale, options);
  formats.set(key, format);
  return format;
}
