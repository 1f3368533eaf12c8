import { stringify } from 'csv-stringify/sync';
import type { LedgerRow } from '../contract/index.ts';
import type { Label } from '../locales/messages.ts';

/** The round comes last, so that sheets built on the other columns keep working. */
const COLUMNS = ['account', 'turn', 'reason', 'amount', 'fee', 'tax', 'balance', 'round'] as const;

export function ledgerCsv(account: string, rows: LedgerRow[], t: Label): string {
  return stringify(
    rows.map((row) => ({ ...row, account, reason: t(`reason.${row.reason}`) })),
    {
      columns: COLUMNS.map((key) => ({ key, header: t(`ledger.${key}`) })),
      header: true,
      // Without the mark, Excel reads Chinese names in the system's old encoding.
      bom: true,
      record_delimiter: 'windows',
      // Only text is guarded against being read as a formula: a negative amount must stay a number.
      cast: { string: (value) => ({ value, escape_formulas: true, quoted: true }) },
    },
  );
}
