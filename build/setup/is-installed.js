// Succeeds if node_modules holds what the lock file names. It runs before any package exists, and on whichever Node
// the developer has, so it is plain JavaScript.
//
// It leaves the install to its caller. It may be running on the Node inside node_modules, which Windows would then
// refuse to delete.
import { existsSync, readFileSync } from 'node:fs';

/** @type {(file: string) => Record<string, { version: string, optional?: boolean }>} */
const packagesIn = (file) => (existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {});

const installed = packagesIn('node_modules/.package-lock.json');
const matchesLock = Object.entries(packagesIn('package-lock.json')).every(([path, { version, optional }]) =>
  path in installed ? installed[path].version === version : optional || path === '',
);
// An install with --ignore-scripts leaves this package without its program.
const hasNode = existsSync('node_modules/node/bin');

if (!matchesLock || !hasNode) {
  console.error('Installing the packages in package-lock.json…');
  process.exitCode = 1;
}
