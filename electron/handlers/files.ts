// Data in and out. The page never names a path: each comes from a native dialog.
import { writeFile } from 'node:fs/promises';
import { readRecord } from '../../engine/read-record.ts';
import { writeRecord } from '../../engine/record.ts';
import { transcript } from '../../engine/transcript.ts';
import type { AppState } from '../app-state.ts';
import type { HandlersOf } from '../contract.ts';
import { ledgerCsv } from '../exchange/ledger-csv.ts';
import { importRecord } from '../exchange/records.ts';
import { blame, readRecordFile, textOf, withFile } from '../files.ts';
import { applySettings } from '../shell/appearance.ts';
import { askToOpen, askToSave, type FileKind } from '../shell/dialogs.ts';
import { loadGame, loadLedger } from '../storage/load-game.ts';
import { gameSummary } from '../storage/history.ts';

const day = (time: number): string => new Date(time).toISOString().slice(0, 10);

export function fileHandlers(state: AppState): HandlersOf<'files'> {
  async function save(kind: FileKind, name: string, write: (file: string) => Promise<void>): Promise<string | null> {
    const file = await askToSave(state.t, kind, name);
    if (file) await write(file).catch((error) => Promise.reject(blame(file, error)));
    return file;
  }

  /** Players' names are left out of the file's name, where not every character is allowed. */
  function saveForGame(kind: FileKind, gameId: number, text: Iterable<string>): Promise<string | null> {
    const { game, playedAt } = gameSummary(state.db, gameId);
    return save(kind, `${game}-${day(playedAt)}-${gameId}`, (file) => writeFile(file, text));
  }

  async function restored(kept: Promise<string>): Promise<string> {
    const file = await kept;
    applySettings(state);
    return file;
  }

  return {
    'files.exportRecord': ({ gameId }) => {
      const { record, status } = loadGame(state.db, gameId);
      return saveForGame('record', gameId, writeRecord(record, status === 'finished'));
    },
    'files.exportText': ({ gameId }) => saveForGame('text', gameId, transcript(loadGame(state.db, gameId).record)),
    'files.exportLedger': ({ gameId, seat }) => {
      const account = gameSummary(state.db, gameId).seats.at(seat)?.name ?? '';
      return saveForGame('ledger', gameId, ledgerCsv(account, loadLedger(state.db, gameId, seat), state.t));
    },
    'files.importRecord': async () => {
      const file = await askToOpen(state.t, 'record');
      return file === null ? null : withFile(file, () => importRecord(state.db, readRecordFile(file)));
    },
    'files.importDropped': ({ name, bytes }) => withFile(name, () => importRecord(state.db, readRecord(textOf(bytes)))),
    'files.backUp': () => save('backup', `hook-and-dice-${day(Date.now())}`, (file) => state.vault.backUpTo(file)),
    'files.restore': async () => {
      const file = await askToOpen(state.t, 'backup', state.vault.backups.folder);
      if (file === null) return null;
      return restored(state.vault.restoreFrom(file)).catch((error) => Promise.reject(blame(file, error)));
    },
    'files.restoreOffered': () => restored(state.vault.restoreOfferedBackup()),
  };
}
