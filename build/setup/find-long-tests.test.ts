import { expect, test } from 'vitest';
import { findLongTests } from './find-long-tests.ts';

const TESTING = `export const sized = (quick, full) => (process.env.TEST_SIZE === 'full' ? full : quick);`;
const OTHER = `test('has one size', () => { const sized = 1; play(sized); });`;

/** Runs the finder on a test file of these lines. An import is put on line 1, so they are numbered from 2. */
function found(lines, helper = '') {
  const imports = `import { sized, sized as by } from '../engine/testing.ts'; import * as helper from './helper.ts';`;
  const files = {
    'engine/testing.ts': TESTING,
    'e2e/helper.ts': `import { sized } from '../engine/testing.ts'; ${helper}`,
    'e2e/a.spec.ts': [imports, ...lines, OTHER].join('\n'),
    'e2e/b.spec.ts': OTHER,
  };
  return findLongTests(new Map(Object.entries(files))).map((filter) => filter.replace('e2e/a.spec.ts', 'a'));
}

test.each([
  ['in a test', [`testAlone('t', () => play(sized(1, 9)));`], ['a:2']],
  ['under another name', [`test('t', () => play(by(1, 9)));`], ['a:2']],
  ['read from the environment', [`test('t', () => play(process.env['TEST_SIZE']));`], ['a:2']],
  ['in a condition', [`test.runIf(sized(false, true))('t', () => {});`], ['a']],
  ['in a table', ['test.each([', 'sized(1, 9),', `])('t', () => {});`], ['a:4']],
  [
    'through constants and functions',
    ['const [, { n }] = sized(a, b);', 'function go() { play({ n }); }', `test('t', () => go());`],
    ['a:4'],
  ],
  ['in the head of a loop', ['for (const n of sized([1], [1, 2])) {', `test('t', () => {});`, '}'], ['a:3']],
  ['in an if', ['if (sized(false, true))', `test('t', () => {});`], ['a:3']],
  ['in one test of a block', [`describe('d', () => {`, OTHER, `test('t', () => sized(1, 9));`, '});'], ['a:4']],
  [
    'in the hook of a block',
    ['test.describe(() => {', `test.beforeEach('h', () => sized(1, 9));`, `test('t', () => sized(1, 9));`, '});'],
    ['a:2'],
  ],
  ['in the hook of a file', ['beforeEach(() => sized(1, 9));'], ['a']],
  ['in a call of an unknown kind', [`check('t', () => sized(1, 9));`], ['a']],
])('a size is found %s', (_, lines, filters) => {
  expect(found(lines)).toEqual(filters);
});

test('a size is followed through another file, and one that cannot be followed is an error', () => {
  expect(found([`test('t', () => helper.go());`], 'export const go = () => sized(1, 9);')).toEqual(['a:2']);
  expect(() => found([], 'globalThis.size = sized(1, 9);')).toThrow('e2e/helper.ts depends on TEST_SIZE');
});
