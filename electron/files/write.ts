// These functions replace a file whole or not at all. The usual libraries are not used, because they take a short write
// on a full disk for success.
import * as fs from 'node:fs';
import { dirname } from 'node:path';
import { Refusal } from '../../engine/core/refusal.ts';
import { faultInFile, withFile } from './faults.ts';
import { renameWithRetry } from './rename.ts';

interface Draft {
  path: string;
  adopt(): void;
  discard(): void;
}

export const draftPath = (file: string): string => `${file}.partial`;

export function checkWritable(file: string): void {
  withFile(file, () => {
    const old = fs.statSync(file, { throwIfNoEntry: false });
    if (old?.isDirectory()) throw new Refusal('isFolder');
    // The old file's permission is checked here, because a rename would replace even a read-only file.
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
      // Appending nothing with `flush` is the only call that syncs a file to the disk by its name.
      fs.appendFileSync(path, '', { flush: true });
      if (old) fs.chmodSync(path, old.mode);
      renameWithRetry(path, target);
    },
  };
}

/** `build` writes a draft at the path that it is given, and the draft then replaces `file`. */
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

/** A file cannot be renamed onto another disk, so in that case it is copied whole and then removed. */
export function moveFile(from: string, to: string): void {
  try {
    renameWithRetry(from, to);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EXDEV') throw error;
    buildWholeSync(to, (path) => fs.copyFileSync(from, path));
    fs.rmSync(from);
  }
}

/** Does what `buildWholeSync` does, for an asynchronous `build`, such as one that streams a large file. */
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
