import { stringify } from 'csv-stringify/sync';
import type { LedgerRow } from '../contract/index.ts';
import { ITEMS_BETWEEN_PAUSES } from '../database/slices.ts';
import type { Label } from '../locales/messages.ts';

/** The round comes last, so that sheets built on the other columns keep working. */
const COLUMNS = ['account', 'turn', 'reason', 'amount', 'fee', 'tax', 'balance', 'round'] as const;

/** Gives the file a piece at a time, since a very long game's ledger would block the main process. */
export function* ledgerCsv(account: string, rows: LedgerRow[], t: Label): Generator<string> {
  for (let start = 0; start === 0 || start < rows.length; start += ITEMS_BETWEEN_PAUSES) {
    const piece = rows.slice(start, start + ITEMS_BETWEEN_PAUSES);
    yield stringify(
      piece.map((row) => ({ ...row, account, reason: t(`reason.${row.reason}`) })),
      {
        columns: COLUMNS.map((key) => ({ key, header: t(`ledger.${key}`) })),
        header: start === 0,
        // Without the mark, Excel reads Chinese names in the system's old encoding.
        bom: start === 0,
        record_delimiter: 'windows',
        // Only text is guarded against being read as a formula: a negative amount must stay a number.
        cast: { string: (value) => ({ value, escape_formulas: true, quoted: true }) },
      },
    );
  }
}
