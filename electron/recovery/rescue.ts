// Keeps what the app held when its file changed under it, and the question that the player is then owed.
import { closeSync, existsSync, linkSync, openSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import type Sqlite from 'better-sqlite3';
import { changeStampOf, reading, STAMP_LINK } from '../database/database.ts';
import { renameWithRetry } from '../files/rename.ts';
import { buildWholeSync, moveFile } from '../files/write.ts';
import { faultOf } from './faults.ts';
import { contentsOf, isInWalMode, stampSpan } from './held-database.ts';
import { checkIntegrity } from './integrity.ts';
import { filesOf, keptFile, keptFolder, pathsIn, realFile } from './paths.ts';

/** An empty file with this after a copy's name says that the player has yet to be asked about that copy. */
const UNANSWERED = '.unanswered';

const secondNameOf = (folder: string): string => `${realFile(folder)}.open`;
const removeAll = (files: string[]): void => files.forEach((file) => rmSync(file, { force: true, recursive: true }));
const isFile = (path: string): boolean => existsSync(path) && statSync(path).isFile();

function questionsIn(folder: string): string[] {
  const questions = pathsIn(keptFolder(folder)).filter((path) => path.endsWith(UNANSWERED));
  return questions.sort().reverse();
}

const copyOf = (question: string): string => question.slice(0, -UNANSWERED.length);

/** Undefined if no question is owed. Empty if one is, but what the app held could not be kept. */
export function unansweredCopies(folder: string): string[] | undefined {
  const questions = questionsIn(folder);
  return questions.length > 0 ? questions.map(copyOf).filter(isFile) : undefined;
}

export function markAnswered(folder: string): void {
  removeAll(questionsIn(folder));
}

/** There is nothing to ask about a copy that holds nothing, or just what the live file does. */
export function dropQuestions(folder: string, live: Sqlite.Database): void {
  for (const question of questionsIn(folder)) {
    try {
      const stamp = reading(copyOf(question), changeStampOf);
      if (stamp === undefined || stamp === changeStampOf(live)) removeAll([question, copyOf(question)]);
    } catch {
      // The copy is missing, or the live file is too old to have a stamp. The question stands.
    }
  }
}

/** Returns the name for the copy, which is never that of an earlier one, whatever the clock says. */
function oweQuestion(folder: string): string {
  let time = Date.now();
  while (['', UNANSWERED].some((end) => existsSync(keptFile(folder, 'held', time) + end))) time++;
  const copy = keptFile(folder, 'held', time);
  writeFileSync(copy + UNANSWERED, '', { flush: true });
  return copy;
}

/** Writes all that a connection holds to a sound file in `kept/`. It throws only if a later try could do better. */
export function keepHeld(folder: string, sqlite: Sqlite.Database): void {
  const copy = oweQuestion(folder);
  let isLost = false;
  try {
    buildWholeSync(copy, (draft) => {
      try {
        sqlite.prepare('VACUUM INTO ?').run(draft);
        reading(draft, checkIntegrity);
      } catch (error) {
        // A file that was too large for the cache, and was overwritten, now reads as a mixture of two.
        isLost = ['dataDamaged', 'unexpected'].includes(faultOf(error).code);
        throw error;
      }
    });
  } catch (error) {
    if (isLost) return;
    rmSync(copy + UNANSWERED);
    throw error;
  }
}

/**
 * Gives the open file a second name, a hard link, so that its data outlives a kill that follows the loss of its first.
 * Returns the way to remove that name.
 */
export function addSecondName(folder: string): () => void {
  const name = secondNameOf(folder);
  try {
    linkSync(realFile(folder), name);
  } catch {
    // Some file systems have no hard links. There the data is safe only once the app has noticed the change.
  }
  return () => {
    if (existsSync(name)) rmSync(name);
  };
}

/** What a file holds without its log. Undefined if that cannot be read, as after a kill in a checkpoint. */
function readAlone(secondName: string, live: string): { stamp?: string; own: string; live?: string } | undefined {
  try {
    const [stamp, span] = reading(secondName, (sqlite) => [changeStampOf(sqlite), stampSpan(sqlite)] as const);
    const contents = (file: string): string => {
      const descriptor = openSync(file, 'r');
      try {
        return contentsOf(descriptor, span);
      } finally {
        closeSync(descriptor);
      }
    };
    return { stamp, own: contents(secondName), live: isFile(live) ? contents(live) : undefined };
  } catch {
    return undefined;
  }
}

/** Each stamp names the one before it, so a log that changes the data names the stamp of its own file. */
function isLogOf(log: Buffer, stamp: string | undefined, contents: string): boolean {
  if (!isInWalMode(contents)) return log.length === 0;
  return stamp === undefined || !log.includes(STAMP_LINK) || log.includes(stamp.slice(0, 16));
}

/** Sees to a file that changed before the app could notice. A second name is left only by an app that did not close. */
export function rescueAfterKill(folder: string): void {
  const [live, secondName] = [realFile(folder), secondNameOf(folder)];
  const found = isFile(secondName) ? readAlone(secondName, live) : undefined;
  if (found) {
    const log = `${live}-wal`;
    const isOwnLog = isFile(log) && isLogOf(readFileSync(log), found.stamp, found.own);
    if (found.own !== found.live) {
      if (isOwnLog) {
        removeAll([`${live}-shm`, `${secondName}-shm`]);
        renameWithRetry(log, `${secondName}-wal`);
      }
      reading(secondName, (sqlite) => keepHeld(folder, sqlite));
    } else if (isFile(log) && !isOwnLog) {
      // The file was overwritten under both its names, and the log would ruin the data that is there now.
      moveFile(log, `${oweQuestion(folder)}-wal`);
      removeAll([`${live}-shm`]);
    }
  }
  removeAll(filesOf(secondName));
}
