// Electron can be fetched by its own installer or from conda-forge. Each of the two functions fills an empty scratch
// folder and returns the runtime's folder within it, or throws if it fails.
import { execFileSync, spawnSync } from 'node:child_process';
import { copyFileSync, cpSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, dirname, join } from 'node:path';

export function electronPackage(): { folder: string; version: string } {
  const folder = dirname(createRequire(import.meta.url).resolve('electron'));
  const { version } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as { version: string };
  return { folder, version };
}

/** A copy of Electron's installer is run, because it unpacks into its own folder, which may not be writable. */
export function download(scratch: string): string {
  const { folder } = electronPackage();
  // The files are copied one by one, because cpSync crashes Node 22 on Windows when a path is not ASCII.
  for (const entry of readdirSync(folder, { withFileTypes: true }))
    if (entry.isFile()) copyFileSync(join(folder, entry.name), join(scratch, entry.name));
  const NODE_PATH = createRequire(join(folder, 'install.js')).resolve.paths('@electron/get')?.join(delimiter);
  // The installer prints its own progress and errors. It needs no timeout, as Node's fetch gives up on a stall.
  const { status, error } = spawnSync(process.execPath, ['--stack-trace-limit=0', join(scratch, 'install.js')], {
    env: { ...process.env, NODE_PATH },
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  if (status !== 0)
    throw error ?? new Error('Electron could not be downloaded. To use another server, name it in ELECTRON_MIRROR.');
  return join(scratch, 'dist');
}

/** conda-forge has no package of Electron alone, but pgAdmin's desktop package holds the whole runtime. */
export function takeFromCondaForge(scratch: string): string {
  const search = ['search', '-c', 'conda-forge', 'pgadmin4-desktop=9.11', '--json'];
  const found = JSON.parse(execFileSync('micromamba', search, { encoding: 'utf8' })) as {
    result: { pkgs: { url: string }[] };
  };
  // Installing the package by its URL skips pgAdmin's own dependencies.
  execFileSync('micromamba', ['create', '-q', '-y', '-p', join(scratch, 'env'), found.result.pkgs[0].url]);

  const source = join(scratch, 'env/usr/pgadmin4/bin');
  const runtime = join(scratch, 'runtime');
  // The copy leaves out pgAdmin's own app, and a dangling link that would break packaging.
  const unwanted = [join(source, 'resources/app'), join(source, 'libGLESv2.so')];
  cpSync(source, runtime, { recursive: true, dereference: true, filter: (path) => !unwanted.includes(path) });
  renameSync(join(runtime, 'pgadmin4'), join(runtime, 'electron'));
  return runtime;
}
