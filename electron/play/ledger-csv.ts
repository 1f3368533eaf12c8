import { stringify } from 'csv-stringify/sync';
import type { LedgerRow } from '../contract/index.ts';
import { ITEMS_BETWEEN_PAUSES } from '../database/slices.ts';
import type { Translate } from '../locales/translate.ts';

/** The round is the last column, so that spreadsheets built on the positions of the other columns keep working. */
const COLUMNS = ['account', 'turn', 'reason', 'amount', 'fee', 'tax', 'balance', 'round'] as const;

/** Yields the CSV a piece at a time, because writing a very long game's ledger at once would block the main process. */
export function* ledgerCsv(account: string, rows: LedgerRow[], t: Translate): Generator<string> {
  for (let start = 0; start === 0 || start < rows.length; start += ITEMS_BETWEEN_PAUSES) {
    const piece = rows.slice(start, start + ITEMS_BETWEEN_PAUSES);
    yield stringify(
      piece.map((row) => ({ ...row, account, reason: t(`reason.${row.reason}`) })),
      {
        columns: COLUMNS.map((key) => ({ key, header: t(`ledger.${key}`) })),
        header: start === 0,
        // Without a byte-order mark, Excel reads Chinese names in the system's legacy encoding and garbles them.
        bom: start === 0,
        record_delimiter: 'windows',
        // Only text is escaped against being read as a formula, because a negative amount must stay a number.
        cast: { string: (value) => ({ value, escape_formulas: true, quoted: true }) },
      },
    );
  }
}
