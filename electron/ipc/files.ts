// The page never names a path: each comes from a native dialog or from the system.
import { realpathSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import * as z from 'zod/mini';
import { Refusal } from '../../engine/core/refusal.ts';
import { GAMES } from '../../engine/games/index.ts';
import { writeRecord } from '../../engine/records/record.ts';
import { transcript } from '../../engine/records/transcript.ts';
import { LARGEST_DROP, type ImportReport } from '../contract/index.ts';
import { gameSummary } from '../database/history.ts';
import { loadingLedger } from '../database/ledger.ts';
import { loadingGame } from '../database/load-game.ts';
import { inSlices } from '../database/slices.ts';
import { checkSize } from '../files/text.ts';
import { buildWhole } from '../files/write.ts';
import type { AppState } from '../shell/app-state.ts';
import { askToOpen, askToSave, type FileKind } from '../shell/dialogs.ts';
import { localDay } from '../training/local-day.ts';
import { call, nothing, ofGame, ofSeat, typedText } from './declare.ts';
import { rewrite } from './rewrite.ts';

const droppedFiles = z.strictObject({
  files: z.array(z.strictObject({ name: typedText, bytes: z.instanceof(Uint8Array) })),
});

export function fileCalls(state: AppState) {
  async function save(kind: FileKind, name: string, write: (file: string) => Promise<void>): Promise<string | null> {
    const file = await askToSave(state.t, kind, name);
    if (file === null) return null;
    if (realpathSync(dirname(file)) === realpathSync(state.data.path)) throw new Refusal('savingInDataFolder');
    await write(file);
    return file;
  }

  /** The suggested file name leaves out the players' names, which may have characters that a file name cannot. */
  function saveForGame(kind: FileKind, gameId: number, text: Iterable<string>): Promise<string | null> {
    const { game, playedAt } = gameSummary(state.db, gameId);
    return save(kind, `${game}-${localDay(playedAt)}-${gameId}`, (file) =>
      buildWhole(file, (draft) => writeFile(draft, text)),
    );
  }

  async function importFrom(files: string[]): Promise<ImportReport | null> {
    return files.length > 0 ? state.data.importFiles(files.map((name) => ({ name }))) : null;
  }

  return {
    'files.exportRecord': call(ofGame, async ({ gameId }) => {
      const stored = await inSlices(loadingGame(state.db, gameId));
      const record = await state.reviews.withTrueSeed(stored);
      const file = await saveForGame('record', gameId, writeRecord(record, stored.status === 'finished'));
      // The exported record shows every hand and the coming cards, so exporting it costs the game what Undo would.
      if (file && GAMES[record.game].hasSecrets) await rewrite(state, 'revealFuture', gameId);
      return file;
    }),
    'files.exportText': call(ofGame, async ({ gameId }) => {
      const { record } = await inSlices(loadingGame(state.db, gameId));
      return saveForGame('text', gameId, transcript(record));
    }),
    'files.exportLedger': call(ofSeat, async ({ gameId, seat }) => {
      const { ledgerCsv } = await import('../play/ledger-csv.ts');
      const account = gameSummary(state.db, gameId).seats.at(seat)?.name ?? '';
      const rows = await inSlices(loadingLedger(state.db, gameId, seat));
      return saveForGame('ledger', gameId, ledgerCsv(account, rows, state.t));
    }),
    'files.importPicked': call(nothing, async () => importFrom(await askToOpen(state.t, 'record'))),
    'files.importArrived': call(nothing, () => importFrom(state.arrivals.splice(0))),
    'files.importDropped': call(droppedFiles, ({ files }) => {
      checkSize(
        files.reduce((sum, { bytes }) => sum + bytes.length, 0),
        LARGEST_DROP,
      );
      return state.data.importFiles(files);
    }),
    'files.backUp': call(nothing, () =>
      save('backup', `hook-and-dice-${localDay(Date.now())}`, (file) => state.data.backUpTo(file)),
    ),
  };
}
