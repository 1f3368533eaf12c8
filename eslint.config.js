import js from '@eslint/js';
import prettier from 'eslint-config-prettier';
import vue from 'eslint-plugin-vue';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { noGameIds } from './build/lint/no-game-ids.ts';
import { GAME_IDS } from './engine/games/index.ts';

const TESTS = ['**/*.test.ts', '**/testing.ts'];
const SOURCE = '{engine,electron,renderer,build}/**/*.{ts,vue}';
const REGISTRIES = [
  'engine/games/index.ts',
  'renderer/games/index.ts',
  'electron/locales/*/games/index.ts',
  'build/bench/subjects.ts',
  'build/train/main.ts',
];
const NO_RENDERER = { regex: '/renderer/', message: 'The main process never imports the renderer.' };

function forbidIds(files, ids) {
  return { files, ignores: [...TESTS, ...REGISTRIES], rules: { 'project/no-game-ids': ['error', ...ids] } };
}

function forbidImports(files, patterns) {
  return { files, ignores: TESTS, rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] } };
}

export default defineConfig(
  { ignores: ['out', 'release', '.cache', 'test-results'] },
  js.configs.recommended,
  ts.configs.strict,
  vue.configs['flat/recommended'],
  prettier,
  { languageOptions: { globals: globals.node }, rules: { eqeqeq: 'error' } },
  {
    files: ['**/*.vue'],
    languageOptions: { globals: globals.browser, parserOptions: { parser: ts.parser } },
    rules: {
      'vue/no-v-html': 'error',
      'vue/no-bare-strings-in-template': 'error',
      'vue/no-undef-components': ['error', { ignorePatterns: ['Router(Link|View)'] }],
      'vue/require-default-prop': 'off',
    },
  },
  {
    files: [SOURCE],
    ignores: TESTS,
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['engine/**'],
    ignores: TESTS,
    rules: {
      'no-restricted-globals': ['error', 'Date', 'performance', 'crypto', 'process'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  forbidImports(
    ['engine/**'],
    [{ regex: '^(node:|electron|vue)|/(electron|renderer)/', message: 'The engine is pure.' }],
  ),
  forbidImports(['electron/**'], [NO_RENDERER]),
  forbidImports(
    ['electron/{database,play}/**'],
    [NO_RENDERER, { regex: '/contract\\.ts$', message: 'Take types from the engine and from models/.' }],
  ),
  forbidImports(
    ['electron/cli/**'],
    [{ regex: '^(electron|better-sqlite3)|/(renderer|shell|database)/', message: 'The command line is plain Node.' }],
  ),
  forbidImports(
    ['renderer/**'],
    [
      { regex: '/engine/|/electron/contract', allowTypeImports: true, message: 'The renderer takes only types.' },
      { regex: '^(node:|electron)|/electron/(?!contract)', message: 'The renderer sees only the contract.' },
    ],
  ),
  { plugins: { project: { rules: { 'no-game-ids': noGameIds } } } },
  forbidIds([SOURCE], GAME_IDS),
  // A game's own files may name it, but no other.
  GAME_IDS.map((own) =>
    forbidIds(
      [[SOURCE, `**/{${own}/**,${own}.ts}`]],
      GAME_IDS.filter((id) => id !== own),
    ),
  ),
  // Playwright reads a fixture's needs from its first parameter, which must be a pattern even when empty.
  { files: ['e2e/**'], rules: { 'no-empty-pattern': 'off' } },
);
