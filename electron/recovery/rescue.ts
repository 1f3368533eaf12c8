// When another program changes the open database file, this module saves a copy of the app's own data. It also records
// a "question": the player must be asked which data to use.
import { closeSync, existsSync, linkSync, openSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import type Sqlite from 'better-sqlite3';
import { changeStampOf, reading, STAMP_LINK } from '../database/database.ts';
import { renameWithRetry } from '../files/rename.ts';
import { buildWholeSync, moveFile } from '../files/write.ts';
import { faultOf } from './faults.ts';
import { contentsOf, isInWalMode, stampSpan } from './held-database.ts';
import { checkIntegrity } from './integrity.ts';
import { filesOf, keptFile, keptFolder, pathsIn, realFile } from './paths.ts';

/** An empty file named like a copy, plus this suffix, means that the player has yet to be asked about that copy. */
const UNANSWERED = '.unanswered';

const secondNameOf = (folder: string): string => `${realFile(folder)}.open`;
const removeAll = (files: string[]): void => files.forEach((file) => rmSync(file, { force: true, recursive: true }));
const isFile = (path: string): boolean => existsSync(path) && statSync(path).isFile();

function questionsIn(folder: string): string[] {
  const questions = pathsIn(keptFolder(folder)).filter((path) => path.endsWith(UNANSWERED));
  return questions.sort().reverse();
}

const copyOf = (question: string): string => question.slice(0, -UNANSWERED.length);

// Lists the copies that the player must be asked about. The result is undefined if there is no question, and empty if
// there is one but no copy could be made.
export function unansweredCopies(folder: string): string[] | undefined {
  const questions = questionsIn(folder);
  return questions.length > 0 ? questions.map(copyOf).filter(isFile) : undefined;
}

export function markAnswered(folder: string): void {
  removeAll(questionsIn(folder));
}

/** A copy that is empty or equal to the live file leaves nothing to choose, so it is deleted with its question. */
export function dropQuestions(folder: string, live: Sqlite.Database): void {
  for (const question of questionsIn(folder)) {
    try {
      const stamp = reading(copyOf(question), changeStampOf);
      if (stamp === undefined || stamp === changeStampOf(live)) removeAll([question, copyOf(question)]);
    } catch {
      // The copy is missing, or the live file is too old to have a stamp, so the player must still be asked.
    }
  }
}

/** Records a question, and returns a path for its copy that no earlier copy has, even if the clock is wrong. */
function oweQuestion(folder: string): string {
  let time = Date.now();
  while (['', UNANSWERED].some((end) => existsSync(keptFile(folder, 'held', time) + end))) time++;
  const copy = keptFile(folder, 'held', time);
  writeFileSync(copy + UNANSWERED, '', { flush: true });
  return copy;
}

/** Copies a connection's data to a checked file in `kept/`. It throws only if trying again later could succeed. */
export function keepHeld(folder: string, sqlite: Sqlite.Database): void {
  const copy = oweQuestion(folder);
  let isLost = false;
  try {
    buildWholeSync(copy, (draft) => {
      try {
        sqlite.prepare('VACUUM INTO ?').run(draft);
        reading(draft, checkIntegrity);
      } catch (error) {
        // An overwritten file too large for SQLite's cache reads as a mixture of two databases, so its data is lost.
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

// Gives the open database a second name, a hard link, so that its data survives if the file is replaced and the app is
// then killed. The returned function removes the link.
export function addSecondName(folder: string): () => void {
  const name = secondNameOf(folder);
  try {
    linkSync(realFile(folder), name);
  } catch {
    // On a file system with no hard links, the data is safe only once the app notices that the file was replaced.
  }
  return () => {
    if (existsSync(name)) rmSync(name);
  };
}

// Reads the stamp and contents of the database without its log. The result is undefined if that fails, as after a kill
// during a checkpoint.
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

/** Each stamp names the previous one, so a log with changes contains its own file's stamp. */
function isLogOf(log: Buffer, stamp: string | undefined, contents: string): boolean {
  if (!isInWalMode(contents)) return log.length === 0;
  return stamp === undefined || !log.includes(STAMP_LINK) || log.includes(stamp.slice(0, 16));
}

/** Rescues the data if the app was killed before it noticed a replaced file. Only a kill leaves a second name. */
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
      // The file was overwritten in place. The old log is moved away, or SQLite would ruin the new data with it.
      moveFile(log, `${oweQuestion(folder)}-wal`);
      removeAll([`${live}-shm`]);
    }
  }
  removeAll(filesOf(secondName));
}
