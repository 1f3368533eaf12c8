// A second launch hands its files to the app that has the folder. The database itself is guarded by recovery/lock.ts.
import { lstatSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { app } from 'electron';

function filesIn(argv: string[], from: string): string[] {
  const words = argv.slice(1).filter((word) => !word.startsWith('-'));
  // Unpackaged, the first is the app's own folder.
  return words
    .slice(app.isPackaged ? 0 : 1)
    .map((word) => (word.startsWith('file:') ? fileURLToPath(word) : resolve(from, word)));
}

function canLock(folder: string): boolean {
  const probe = join(folder, `${process.pid}.db.partial`);
  try {
    mkdirSync(folder, { recursive: true });
    writeFileSync(probe, 'x');
    rmSync(probe);
    clearFalseLocks(folder);
    return true;
  } catch {
    return false;
  }
}

/** Electron would pass over a named folder that it cannot make, and use the usual one without a word. */
export function dataFolderPath(): string {
  return resolve(app.commandLine.getSwitchValue('user-data-dir') || app.getPath('userData'));
}

/** Chromium's lock is three links. A copy of the folder can turn them into files, which it never clears. */
function clearFalseLocks(folder: string): void {
  for (const name of ['SingletonLock', 'SingletonSocket', 'SingletonCookie']) {
    const path = join(folder, name);
    if (lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() === false) rmSync(path, { recursive: true });
  }
}

/** Whether Chromium's lock is in a scratch folder, where no other launch will look. */
let isLockElsewhere = false;

/** Moves Chromium's lock to a folder that could not take it at the start. False if another process has it by now. */
export function reclaimFolder(folder: string): boolean {
  if (!isLockElsewhere || !canLock(folder)) return true;
  app.releaseSingleInstanceLock();
  app.setPath('userData', folder);
  isLockElsewhere = !app.requestSingleInstanceLock();
  return !isLockElsewhere;
}

/** False if another process has the folder. `receive` gets the files of this launch and of every later one. */
export function claimFolder(folder: string, receive: (files: string[]) => void): boolean {
  if (!canLock(folder)) {
    // Chromium could not make its lock there, and would report that as another instance.
    const scratch = mkdtempSync(join(tmpdir(), 'hook-and-dice-'));
    app.setPath('userData', scratch);
    app.setPath('sessionData', scratch);
    isLockElsewhere = true;
    process.once('exit', () => rmSync(scratch, { recursive: true, force: true }));
  }
  if (!app.requestSingleInstanceLock()) return false;
  receive(filesIn(process.argv, '.'));
  app.on('second-instance', (_event, argv, from) => receive(filesIn(argv, from)));
  // How macOS hands over a file.
  app.on('open-file', (event, file) => {
    event.preventDefault();
    receive([file]);
  });
  return true;
}
