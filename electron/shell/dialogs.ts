import { homedir } from 'node:os';
import { join } from 'node:path';
import { app, BrowserWindow, dialog, type FileFilter } from 'electron';
import { RECORD_EXTENSION } from '../files/record-extension.ts';
import type { Translate } from '../locales/translate.ts';

/** A file is saved with the first extension. Only Linux can tell a record from other JSON by what is in it. */
const RECORD = process.platform === 'linux' ? ['json', 'jsonl', RECORD_EXTENSION] : [RECORD_EXTENSION, 'json', 'jsonl'];
const EXTENSIONS = { record: RECORD, text: ['txt'], ledger: ['csv'], backup: ['db'] };
export type FileKind = keyof typeof EXTENSIONS;

function filterFor(t: Translate, kind: FileKind): FileFilter {
  return { name: t(`files.kind.${kind}`), extensions: EXTENSIONS[kind] };
}

function usualFolder(): string {
  try {
    return app.getPath('documents');
  } catch {
    // On Windows, the Documents folder can be redirected to a drive or a share that no longer exists.
    return homedir();
  }
}

/** The result is null if the player cancels the dialog. */
export async function askToSave(t: Translate, kind: FileKind, name: string): Promise<string | null> {
  const { canceled, filePath } = await dialog.showSaveDialog(BrowserWindow.getAllWindows()[0], {
    defaultPath: join(usualFolder(), `${name}.${EXTENSIONS[kind][0]}`),
    filters: [filterFor(t, kind)],
    properties: ['showOverwriteConfirmation', 'createDirectory'],
  });
  return canceled ? null : filePath;
}

/** The result is empty if the player cancels the dialog. */
export async function askToOpen(t: Translate, kind: FileKind): Promise<string[]> {
  const { filePaths } = await dialog.showOpenDialog(BrowserWindow.getAllWindows()[0], {
    defaultPath: usualFolder(),
    filters: [filterFor(t, kind), { name: t('files.kind.any'), extensions: ['*'] }],
    properties: kind === 'record' ? ['openFile', 'multiSelections'] : ['openFile'],
  });
  return filePaths;
}
