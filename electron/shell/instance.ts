// A second launch hands its files to the app that has the folder. The database itself is guarded by recovery/lock.ts.
import { lstatSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { app } from 'electron';
import { faultInFile } from '../files/faults.ts';

/** An address that names no file is handed on as it is, so that the import can say that there is no such file. */
function pathOf(word: string, from: string): string {
  try {
    // Some file managers leave a percent sign in a name unescaped.
    return word.startsWith('file:') ? fileURLToPath(word.replace(/%(?![\da-f]{2})/gi, '%25')) : resolve(from, word);
  } catch {
    return word;
  }
}

function filesIn(argv: string[], from: string): string[] {
  const words = argv.slice(1).filter((word) => !word.startsWith('-'));
  // Unpackaged, the first is the app's own folder.
  return words.slice(app.isPackaged ? 0 : 1).map((word) => pathOf(word, from));
}

/** The error that keeps Chromium from making its lock in the folder, if any. */
function obstacleIn(folder: string): unknown {
  const probe = join(folder, `${process.pid}.db.partial`);
  try {
    mkdirSync(folder, { recursive: true });
    writeFileSync(probe, 'x');
    rmSync(probe);
    clearFalseLocks(folder);
    return undefined;
  } catch (error) {
    return faultInFile(folder, error);
  }
}

/** The error that keeps a folder from being made among the temporary files, if any. */
function obstacleInTemporary(): unknown {
  try {
    return void rmSync(makeScratch(), { recursive: true });
  } catch (error) {
    return faultInFile(tmpdir(), error);
  }
}

const makeScratch = (): string => mkdtempSync(join(tmpdir(), 'hook-and-dice-'));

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
  if (!isLockElsewhere || obstacleIn(folder)) return true;
  app.releaseSingleInstanceLock();
  app.setPath('userData', folder);
  isLockElsewhere = !app.requestSingleInstanceLock();
  return !isLockElsewhere;
}

/**
 * False if another process has the folder. `receive` gets the files of this launch and of every later one.
 * It throws an `AggregateError` if the window would have nowhere to keep its own files.
 */
export function claimFolder(folder: string, receive: (files: string[]) => void): boolean {
  const obstacle = obstacleIn(folder);
  if (obstacle) {
    const second = obstacleInTemporary();
    if (second) throw new AggregateError([obstacle, second], 'No folder can be written to');
    // Chromium could not make its lock there, and would report that as another instance.
    const scratch = makeScratch();
    app.setPath('userData', scratch);
    app.setPath('sessionData', scratch);
    isLockElsewhere = true;
    process.once('exit', () => rmSync(scratch, { recursive: true, force: true }));
  }
  // Chromium's lock also needs a temporary folder. Without one, the database's own lock still keeps two apps apart.
  if (!app.requestSingleInstanceLock() && !obstacleInTemporary()) return false;
  receive(filesIn(process.argv, '.'));
  app.on('second-instance', (_event, argv, from) => receive(filesIn(argv, from)));
  // How macOS hands over a file.
  app.on('open-file', (event, file) => {
    event.preventDefault();
    receive([file]);
  });
  return true;
}
