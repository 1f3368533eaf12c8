// This script succeeds if node_modules holds what the lock file names. It is plain JavaScript because it runs before
// any package is installed, on whichever Node the developer has.
//
// The caller does the installing, because this script may be running on the Node inside node_modules, which Windows
// would refuse to delete while it runs.
import { existsSync, readFileSync } from 'node:fs';

/** @type {(file: string) => Record<string, { version: string, optional?: boolean }>} */
const packagesIn = (file) => (existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {});

const installed = packagesIn('node_modules/.package-lock.json');
const matchesLock = Object.entries(packagesIn('package-lock.json')).every(([path, { version, optional }]) =>
  path in installed ? installed[path].version === version : optional || path === '',
);
// An install with --ignore-scripts leaves the `node` package without its executable, so that is checked separately.
const hasNode = existsSync('node_modules/node/bin');

if (!matchesLock || !hasNode) {
  console.error('Installing the packages in package-lock.json…');
  process.exitCode = 1;
}
