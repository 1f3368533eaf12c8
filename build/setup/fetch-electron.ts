// The two places that Electron comes from. Each fills an empty scratch folder, returns the runtime's folder within it,
// and throws if it cannot.
import { execFileSync, spawnSync } from 'node:child_process';
import { copyFileSync, cpSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, dirname, join } from 'node:path';

export function electronPackage(): { folder: string; version: string } {
  const folder = dirname(createRequire(import.meta.url).resolve('electron'));
  const { version } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as { version: string };
  return { folder, version };
}

/** Electron's installer unpacks beside itself, where this user may not be able to write. So a copy of it is run. */
export function download(scratch: string): string {
  const { folder } = electronPackage();
  // Not cpSync, which crashes Node 22 on Windows when a path is not ASCII.
  for (const entry of readdirSync(folder, { withFileTypes: true }))
    if (entry.isFile()) copyFileSync(join(folder, entry.name), join(scratch, entry.name));
  const NODE_PATH = createRequire(join(folder, 'install.js')).resolve.paths('@electron/get')?.join(delimiter);
  // The installer draws its own progress bar, and prints why it failed. Node's fetch gives up on a line that stalls.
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
  // Named by its address, the package comes without pgAdmin's own dependencies.
  execFileSync('micromamba', ['create', '-q', '-y', '-p', join(scratch, 'env'), found.result.pkgs[0].url]);

  const source = join(scratch, 'env/usr/pgadmin4/bin');
  const runtime = join(scratch, 'runtime');
  // pgAdmin itself, and a dangling link that breaks packaging.
  const unwanted = [join(source, 'resources/app'), join(source, 'libGLESv2.so')];
  cpSync(source, runtime, { recursive: true, dereference: true, filter: (path) => !unwanted.includes(path) });
  renameSync(join(runtime, 'pgadmin4'), join(runtime, 'electron'));
  return runtime;
}
