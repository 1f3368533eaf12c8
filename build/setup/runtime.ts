import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { homedir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { renameWithRetry } from '../../electron/files/rename.ts';
import { download, electronPackage, takeFromCondaForge } from './fetch-electron.ts';
import { fail, isOnPath, isRoot } from './run.ts';
import { ELECTRON_LIBRARIES, ensureSystemPackages } from './system-packages.ts';

/** This file also runs bundled into the launcher in `out/`, where the project's folder is one level up, not two. */
export const PROJECT = join(import.meta.dirname, basename(import.meta.dirname) === 'out' ? '..' : '../..');

const PROJECT_CACHE = join(PROJECT, '.cache');
const USER_CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'hook-and-dice');

const CACHES = [PROJECT_CACHE, USER_CACHE];

/** Falls back on the user's cache if the project's folder is not writable, as after `sudo npm install --global`. */
function writableCache(): string {
  try {
    accessSync(existsSync(PROJECT_CACHE) ? PROJECT_CACHE : PROJECT, constants.W_OK);
    return PROJECT_CACHE;
  } catch {
    return USER_CACHE;
  }
}

interface Runtime {
  folder: string;
  executable: string;
}

/** The older Electron from conda-forge is cached in a folder of this name. */
const FALLBACK = 'electron';
const RETRY_AFTER_MS = 24 * 60 * 60_000;

const EXECUTABLES: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'Electron.app/Contents/MacOS/Electron',
  win32: 'electron.exe',
};

function runtimeIn(folder: string): Runtime | undefined {
  const executable = join(folder, EXECUTABLES[process.platform] ?? 'electron');
  return existsSync(executable) ? { folder, executable } : undefined;
}

function cached(name: string): Runtime | undefined {
  return CACHES.map((cache) => runtimeIn(join(cache, name))).find(Boolean);
}

/** Fetches into a scratch folder and then renames it, so that an interrupted fetch never passes for a runtime. */
function fetchIntoCache(name: string, what: string, fetch: (scratch: string) => string): Runtime | undefined {
  const folder = join(writableCache(), name);
  console.error(`Fetching ${what} into ${folder}…`);
  let scratch: string | undefined;
  try {
    mkdirSync(writableCache(), { recursive: true });
    scratch = mkdtempSync(`${folder}.partial-`);
    renameWithRetry(fetch(scratch), folder);
  } catch (error) {
    console.error(`That failed: ${(error as Error).message}`);
  } finally {
    if (scratch) rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
  }
  return runtimeIn(folder);
}

/** Finds or downloads package.json's Electron. If a fallback is cached, a failed download is retried once a day. */
function wanted(): Runtime | undefined {
  const { folder, version } = electronPackage();
  const name = `electron-${version}`;
  const present = runtimeIn(join(folder, 'dist')) ?? cached(name);
  if (present) return present;

  const failure = join(writableCache(), `${name}.failed`);
  const failedAt = statSync(failure, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (cached(FALLBACK) && Date.now() - failedAt < RETRY_AFTER_MS) return undefined;

  const fetched = fetchIntoCache(name, `Electron ${version}`, download);
  if (!fetched && existsSync(writableCache())) writeFileSync(failure, 'Delete this file to try the download again.\n');
  return fetched;
}

function fallback(): Runtime | undefined {
  const present = cached(FALLBACK);
  if (present || process.platform !== 'linux' || !isOnPath('micromamba')) return present;
  return fetchIntoCache(FALLBACK, 'Electron 41 from conda-forge’s pgadmin4-desktop', takeFromCondaForge);
}

export function ensureRuntime(): Runtime {
  ensureSystemPackages(ELECTRON_LIBRARIES);
  const named = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (named)
    return runtimeIn(resolve(named)) ?? fail(`ELECTRON_OVERRIDE_DIST_PATH names ${named}, which holds no Electron.`);
  return (
    wanted() ??
    fallback() ??
    fail(
      'There is no Electron to run. Try again, name a mirror of its downloads in ELECTRON_MIRROR, ' +
        'or unpack an Electron release yourself and name its folder in ELECTRON_OVERRIDE_DIST_PATH.',
    )
  );
}

export function runtimeVersion({ folder }: Runtime): string {
  return readFileSync(join(folder, 'version'), 'utf8').trim().replace(/^v/, '');
}

/** Chromium refuses to start its sandbox as root, so the sandbox is switched off for root and for nobody else. */
export const SANDBOX_FLAGS = isRoot ? ['--no-sandbox'] : [];
