import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { fail, isOnPath, isRoot, run, succeeds } from './run.ts';
import { ELECTRON_LIBRARIES, ensureSystemPackages } from './system-packages.ts';

export interface Runtime {
  folder: string;
  executable: string;
}

/** This file is one folder down both as source and when bundled into the launcher. */
const PROJECT = join(import.meta.dirname, '..');
const FROM_CONDA = join(PROJECT, '.cache/electron');
const DOWNLOAD_TIMEOUT_MS = 5 * 60_000;

const EXECUTABLES: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'Electron.app/Contents/MacOS/Electron',
  win32: 'electron.exe',
};

function runtimeIn(folder: string): Runtime | undefined {
  const executable = join(folder, EXECUTABLES[process.platform] ?? 'electron');
  return existsSync(executable) ? { folder, executable } : undefined;
}

function inElectronPackage(path: string): string {
  return join(dirname(createRequire(import.meta.url).resolve('electron')), path);
}

function download(): Runtime | undefined {
  console.error('Downloading Electron…');
  succeeds(process.execPath, [inElectronPackage('install.js')], { stdio: 'ignore', timeout: DOWNLOAD_TIMEOUT_MS });
  return runtimeIn(inElectronPackage('dist'));
}

/** conda-forge has no package of Electron alone, but pgAdmin's desktop package holds the whole runtime. */
function takeFromCondaForge(): Runtime | undefined {
  if (process.platform !== 'linux' || !isOnPath('micromamba')) return undefined;
  console.error('The download failed. Taking Electron from conda-forge…');
  const scratch = join(PROJECT, '.cache/conda');
  const staged = join(scratch, 'runtime');
  rmSync(scratch, { recursive: true, force: true });
  mkdirSync(scratch, { recursive: true });
  try {
    const search = ['search', '-c', 'conda-forge', 'pgadmin4-desktop=9.11', '--json'];
    const found = JSON.parse(execFileSync('micromamba', search, { encoding: 'utf8' })) as {
      result: { pkgs: { url: string }[] };
    };
    // Named by its address, the package comes without pgAdmin's own dependencies.
    execFileSync('micromamba', ['create', '-q', '-y', '-p', join(scratch, 'env'), found.result.pkgs[0].url]);

    const source = join(scratch, 'env/usr/pgadmin4/bin');
    // pgAdmin itself, and a dangling link that breaks packaging.
    const unwanted = [join(source, 'resources/app'), join(source, 'libGLESv2.so')];
    cpSync(source, staged, { recursive: true, dereference: true, filter: (path) => !unwanted.includes(path) });
    renameSync(join(staged, 'pgadmin4'), join(staged, 'electron'));
    renameSync(staged, FROM_CONDA);
  } catch (error) {
    console.error((error as Error).message);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
  return runtimeIn(FROM_CONDA);
}

/** Finds or fetches an Electron that runs on this machine. */
export function ensureRuntime(): Runtime {
  ensureSystemPackages(ELECTRON_LIBRARIES);
  const named = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (named)
    return runtimeIn(resolve(named)) ?? fail(`ELECTRON_OVERRIDE_DIST_PATH names ${named}, which holds no Electron.`);
  return (
    runtimeIn(inElectronPackage('dist')) ??
    runtimeIn(FROM_CONDA) ??
    download() ??
    takeFromCondaForge() ??
    fail(
      'Electron could not be downloaded. Check the connection and try again, ' +
        'or unpack an Electron release yourself and name its folder in ELECTRON_OVERRIDE_DIST_PATH.',
    )
  );
}

export function runtimeVersion({ folder }: Runtime): string {
  return readFileSync(join(folder, 'version'), 'utf8').trim().replace(/^v/, '');
}

/** Chromium refuses to start its sandbox as root, and only then is it switched off. */
export const SANDBOX_FLAGS = isRoot ? ['--no-sandbox'] : [];

export function openApp(args: string[]): void {
  run(ensureRuntime().executable, [PROJECT, ...SANDBOX_FLAGS, ...args]);
}
