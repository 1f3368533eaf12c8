import { accessSync, constants, existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, join } from 'node:path';

/** The launcher bundles this file into `out/`. */
export const PROJECT = join(import.meta.dirname, basename(import.meta.dirname) === 'out' ? '..' : '../..');

const PROJECT_CACHE = join(PROJECT, '.cache');
const USER_CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'hook-and-dice');

/** Where something fetched earlier may be. */
export const CACHES = [PROJECT_CACHE, USER_CACHE];

/** After `sudo npm install --global`, the project's folder is root's. */
export function writableCache(): string {
  try {
    accessSync(existsSync(PROJECT_CACHE) ? PROJECT_CACHE : PROJECT, constants.W_OK);
    return PROJECT_CACHE;
  } catch {
    return USER_CACHE;
  }
}
