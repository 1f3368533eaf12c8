// ESLint's `import-x/no-cycle` skips imports of types, so this test looks for cycles in the engine instead.
import { globSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';

function importsOf(file) {
  const paths = ts.preProcessFile(readFileSync(file, 'utf8')).importedFiles.map(({ fileName }) => fileName);
  const files = paths.filter((path) => path.startsWith('.')).map((path) => join(dirname(file), path));
  return files.filter((path) => /^engine.*\.ts$/.test(path));
}

test('no file of the engine imports itself through other files, even for a type', () => {
  const visited = new Set();
  const cycles = [];
  function visit(file, importers) {
    if (importers.includes(file)) cycles.push([...importers.slice(importers.indexOf(file)), file].join(' → '));
    if (visited.has(file)) return;
    visited.add(file);
    for (const imported of importsOf(file)) visit(imported, [...importers, file]);
  }
  for (const file of globSync('engine/**/*.ts')) visit(file, []);
  expect(visited).toContain(join('engine/games/index.ts'));
  expect(cycles).toEqual([]);
});
