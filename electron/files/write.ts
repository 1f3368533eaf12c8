// A file is replaced whole or not at all. The usual libraries for this take a short write on a full disk for success.
import * as fs from 'node:fs';
import { dirname } from 'node:path';
import { Refusal } from '../../engine/core/refusal.ts';
import { faultInFile, withFile } from './faults.ts';
import { renameWithRetry } from './rename.ts';

interface Draft {
  path: string;
  /** Puts the draft in the file's place. */
  adopt(): void;
  discard(): void;
}

export const draftPath = (file: string): string => `${file}.partial`;

export function checkWritable(file: string): void {
  withFile(file, () => {
    const old = fs.statSync(file, { throwIfNoEntry: false });
    if (old?.isDirectory()) throw new Refusal('isFolder');
    // A rename would get round a file's being read-only.
    fs.accessSync(old ? file : dirname(file), fs.constants.W_OK);
  });
}

function draftOf(file: string): Draft {
  checkWritable(file);
  const old = fs.statSync(file, { throwIfNoEntry: false });
  // A pipe or a device, such as /dev/stdout, is written to and never replaced.
  if (old && !old.isFile()) return { path: file, adopt() {}, discard() {} };
  const target = old ? fs.realpathSync(file) : file;
  const path = draftPath(target);
  const discard = (): void => fs.rmSync(path, { force: true });
  discard();
  return {
    path,
    discard,
    adopt() {
      // Appending nothing is the one call that syncs a file by its name.
      fs.appendFileSync(path, '', { flush: true });
      if (old) fs.chmodSync(path, old.mode);
      renameWithRetry(path, target);
    },
  };
}

/** `build` writes to the path that it is given. */
export function buildWholeSync(file: string, build: (path: string) => void): void {
  withFile(file, () => {
    const draft = draftOf(file);
    try {
      build(draft.path);
      draft.adopt();
    } finally {
      draft.discard();
    }
  });
}

export function writeWhole(file: string, text: string): void {
  buildWholeSync(file, (path) => fs.writeFileSync(path, text));
}

/** A file cannot be renamed onto another disk, so there it is copied whole before it is removed. */
export function moveFile(from: string, to: string): void {
  try {
    renameWithRetry(from, to);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EXDEV') throw error;
    buildWholeSync(to, (path) => fs.copyFileSync(from, path));
    fs.rmSync(from);
  }
}

/** For what is too large to hold in memory: `build` writes to the path that it is given. */
export async function buildWhole<T>(file: string, build: (path: string) => T | Promise<T>): Promise<T> {
  const draft = withFile(file, () => draftOf(file));
  try {
    const built = await build(draft.path);
    draft.adopt();
    return built;
  } catch (error) {
    throw faultInFile(file, error);
  } finally {
    draft.discard();
  }
}
