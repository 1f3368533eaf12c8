// This script runs the tests that have a larger size, at that size. Arguments select files by part of their path.
import { globSync, readFileSync } from 'node:fs';
import { findLongTests } from './find-long-tests.ts';
import { fail, succeeds } from './run.ts';

const RUNNERS = [
  { files: '.test.ts', command: ['node_modules/vitest/vitest.mjs', 'run'] },
  { files: '.spec.ts', command: ['build/setup/with-electron.ts', 'e2e'] },
];

// This script and the finder are left out of the search, because they mention TEST_SIZE but set no test's size.
const files = globSync('{engine,electron,renderer,build,e2e}/**/*.ts')
  .map((file) => file.replaceAll('\\', '/'))
  .filter((file) => !/^build\/setup\/(test-long|find-long-tests)\.ts$/.test(file));
const words = process.argv.slice(2);
const tests = findLongTests(new Map(files.map((file) => [file, readFileSync(file, 'utf8')]))).filter(
  (test) => words.length === 0 || words.some((word) => test.includes(word)),
);
if (tests.length === 0) fail(`No test with a full size is in a file named like: ${words.join(', ')}.`);

const env = { ...process.env, TEST_SIZE: 'full' };
for (const runner of RUNNERS) {
  const own = tests.filter((test) => test.includes(runner.files));
  if (own.length > 0 && !succeeds(process.execPath, [...runner.command, ...own], { env })) process.exitCode = 1;
}
