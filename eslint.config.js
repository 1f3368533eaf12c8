import js from '@eslint/js';
import prettier from 'eslint-config-prettier';
import { importX } from 'eslint-plugin-import-x';
import vue from 'eslint-plugin-vue';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { noGameIds } from './build/lint/no-game-ids.ts';
import { GAME_IDS } from './engine/games/index.ts';

const TESTS = ['**/*.test.ts', '**/testing.ts', '**/fixtures/**'];
const SOURCE = '{engine,electron,renderer,build}/**/*.{ts,vue}';
const MIGRATIONS = 'electron/database/migrations/*.ts';
const REGISTRIES = [
  'engine/games/index.ts',
  'engine/games/checks.ts',
  'engine/voyage/coasts.ts',
  'renderer/games/index.ts',
  'electron/locales/figures.ts',
  'build/bench/subjects.ts',
  'build/train/main.ts',
  'build/train/voyage.ts',
];

/** A folder may import only itself and the folders listed before it. docs/dev/architecture.md describes them. */
const LAYERS = {
  '.': ['node_modules', 'package.json', 'engine', 'electron', 'renderer', 'build'],
  engine: ['core', 'check', 'coach', 'games', 'records', 'voyage'],
  'engine/games': ['board', 'cards', ...GAME_IDS],
  electron: ['locales', 'files', 'contract', 'database', 'play', 'recovery', 'training', 'shell', 'ipc', 'cli'],
  renderer: [
    'app',
    'ui',
    'table',
    'games',
    'setup',
    'history',
    'analysis',
    'training',
    'voyage',
    'play',
    'profiles',
    'settings',
    'home',
  ],
  'renderer/ui': ['styles', 'sound', 'art', 'charts', 'controls'],
  'renderer/games': ['board', 'cards', ...GAME_IDS],
  build: ['setup', 'package', 'bench', 'train', 'lint'],
};
const zones = Object.entries(LAYERS).flatMap(([parent, folders]) =>
  folders.map((folder, index) => ({
    target: `${parent}/${folder}`,
    from: parent,
    except: folders.slice(0, index + 1),
  })),
);

function forbidIds(files, ids) {
  return { files, ignores: [...TESTS, ...REGISTRIES, MIGRATIONS], rules: { 'project/no-game-ids': ['error', ...ids] } };
}

function forbidImports(files, patterns) {
  return { files, ignores: TESTS, rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] } };
}

export default defineConfig(
  { ignores: ['out', 'release', '.cache', 'test-results', 'electron/locales/parameters.d.ts'] },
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
  // The functions that declare IPC calls need no return type, because the renderer's types are inferred from them.
  {
    files: ['electron/ipc/*.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': [
        'error',
        {
          allowExpressions: true,
          allowedNames: ['create', 'app', 'saved', 'data', 'play', 'training', 'voyage', 'file'].map(
            (area) => `${area}Calls`,
          ),
        },
      ],
    },
  },
  // The IPC types bring Node's globals into the renderer's type check, but those globals do not exist in the page.
  {
    files: ['renderer/**'],
    ignores: TESTS,
    rules: { 'no-restricted-globals': ['error', 'process', 'Buffer', 'require', 'global', 'setImmediate'] },
  },
  {
    files: ['engine/**'],
    ignores: TESTS,
    rules: {
      'no-restricted-globals': ['error', 'Date', 'performance', 'crypto', 'process'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  {
    files: [SOURCE],
    ignores: TESTS,
    plugins: { 'import-x': importX },
    rules: { 'import-x/no-restricted-paths': ['error', { basePath: import.meta.dirname, zones }] },
  },
  forbidImports(['engine/**'], [{ regex: '^(node:|electron|vue)', message: 'The engine is pure.' }]),
  forbidImports([MIGRATIONS], [{ regex: '^(?!node:)', message: 'A migration must not change with the project.' }]),
  forbidImports(
    ['electron/cli/**'],
    [
      {
        regex: '^(electron|better-sqlite3)|/(shell|database|recovery|ipc)/',
        message: 'The command line is plain Node.',
      },
    ],
  ),
  forbidImports(
    ['renderer/**'],
    [
      {
        regex: '/engine/|/electron/(?!contract/values)',
        allowTypeImports: true,
        message: 'The renderer takes only types, and contract/values.ts.',
      },
      {
        regex: '^(node:|electron)|/electron/(?!contract|locales|ipc/calls)',
        message: 'The renderer sees only the contract and the calls.',
      },
    ],
  ),
  { plugins: { project: { rules: { 'no-game-ids': noGameIds } } } },
  forbidIds([SOURCE], GAME_IDS),
  // A game's own files may use that game's id, but not the id of another game.
  GAME_IDS.map((own) =>
    forbidIds(
      [[SOURCE, `**/{${own}/**,${own}.ts}`]],
      GAME_IDS.filter((id) => id !== own),
    ),
  ),
  // Playwright reads a fixture's needs from its first parameter, which must be a pattern even when empty.
  { files: ['e2e/**'], rules: { 'no-empty-pattern': 'off' } },
);
