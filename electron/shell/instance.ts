// A second launch hands its files to the app that has the data folder. recovery/lock.ts guards the database.
import { lstatSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { app } from 'electron';
import { faultInFile } from '../files/faults.ts';

/** An invalid `file:` address is returned unchanged, so that the import can report a missing file. */
function pathOf(word: string, from: string): string {
  try {
    // A stray percent sign is escaped first, because some file managers leave it unescaped in the address.
    return word.startsWith('file:') ? fileURLToPath(word.replace(/%(?![\da-f]{2})/gi, '%25')) : resolve(from, word);
  } catch {
    return word;
  }
}

function filesIn(argv: string[], from: string): string[] {
  const words = argv.slice(1).filter((word) => !word.startsWith('-'));
  // When the app is not packaged, the first argument is the app's own folder and not a file to open.
  return words.slice(app.isPackaged ? 0 : 1).map((word) => pathOf(word, from));
}

/** Returns the error that would keep Chromium from making its lock in the folder, or undefined if there is none. */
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

/** Returns the error that keeps a temporary folder from being made, or undefined if there is none. */
function obstacleInTemporary(): unknown {
  try {
    return void rmSync(makeScratch(), { recursive: true });
  } catch (error) {
    return faultInFile(tmpdir(), error);
  }
}

const makeScratch = (): string => mkdtempSync(join(tmpdir(), 'hook-and-dice-'));

/** The switch is read directly, because Electron silently uses the usual folder if it cannot make the named one. */
export function dataFolderPath(): string {
  return resolve(app.commandLine.getSwitchValue('user-data-dir') || app.getPath('userData'));
}

/** Copying the folder can turn the symbolic links of Chromium's lock into files, which Chromium never clears. */
function clearFalseLocks(folder: string): void {
  for (const name of ['SingletonLock', 'SingletonSocket', 'SingletonCookie']) {
    const path = join(folder, name);
    if (lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() === false) rmSync(path, { recursive: true });
  }
}

/** This flag is set while Chromium's lock is in a scratch folder, where no other launch will find it. */
let isLockElsewhere = false;

// Moves Chromium's lock back to a data folder that was unwritable at the start. Returns false if another process now
// has the folder.
export function reclaimFolder(folder: string): boolean {
  if (!isLockElsewhere || obstacleIn(folder)) return true;
  app.releaseSingleInstanceLock();
  app.setPath('userData', folder);
  isLockElsewhere = !app.requestSingleInstanceLock();
  return !isLockElsewhere;
}

// Makes this process the folder's only app, or returns false if another process is. `receive` gets the files to open,
// from this launch and every later one. An `AggregateError` is thrown if neither the folder nor a temporary one can be
// written to.
export function claimFolder(folder: string, receive: (files: string[]) => void): boolean {
  const obstacle = obstacleIn(folder);
  if (obstacle) {
    const second = obstacleInTemporary();
    if (second) throw new AggregateError([obstacle, second], 'No folder can be written to');
    // Chromium gets a scratch folder, because it would mistake an unlockable data folder for another running app.
    const scratch = makeScratch();
    app.setPath('userData', scratch);
    app.setPath('sessionData', scratch);
    isLockElsewhere = true;
    process.once('exit', () => rmSync(scratch, { recursive: true, force: true }));
  }
  // Chromium's lock also fails with no temporary folder. The app then starts, relying on the database's own lock.
  if (!app.requestSingleInstanceLock() && !obstacleInTemporary()) return false;
  receive(filesIn(process.argv, '.'));
  app.on('second-instance', (_event, argv, from) => receive(filesIn(argv, from)));
  // macOS hands over a file with this event, and not as an argument.
  app.on('open-file', (event, file) => {
    event.preventDefault();
    receive([file]);
  });
  return true;
}
