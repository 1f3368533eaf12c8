import { join } from 'node:path';
import { app, BrowserWindow, dialog, type FileFilter } from 'electron';
import type { Translate } from '../messages/translate.ts';

const EXTENSIONS = { record: 'json', text: 'txt', ledger: 'csv', backup: 'db' };
export type FileKind = keyof typeof EXTENSIONS;

function filterFor(t: Translate, kind: FileKind): FileFilter {
  return { name: t(`files.kind.${kind}`), extensions: [EXTENSIONS[kind]] };
}

/** Null if the player cancels. */
export async function askToSave(t: Translate, kind: FileKind, name: string): Promise<string | null> {
  const { canceled, filePath } = await dialog.showSaveDialog(BrowserWindow.getAllWindows()[0], {
    defaultPath: join(app.getPath('documents'), `${name}.${EXTENSIONS[kind]}`),
    filters: [filterFor(t, kind)],
    properties: ['showOverwriteConfirmation', 'createDirectory'],
  });
  return canceled ? null : filePath;
}

export async function askToOpen(t: Translate, kind: FileKind, folder?: string): Promise<string | null> {
  const { filePaths } = await dialog.showOpenDialog(BrowserWindow.getAllWindows()[0], {
    defaultPath: folder ?? app.getPath('documents'),
    filters: [filterFor(t, kind), { name: t('files.kind.any'), extensions: ['*'] }],
    properties: ['openFile'],
  });
  return filePaths.at(0) ?? null;
}
