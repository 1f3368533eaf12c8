import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

const eslint = new ESLint();

async function breaks(rule, filePath, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  expect(messages.filter(({ fatal }) => fatal)).toEqual([]);
  return messages.some(({ ruleId }) => ruleId.endsWith(rule));
}

test.each([
  ['engine/core/a.ts', `game === 'land';`],
  ['engine/core/a.ts', `type Cards = 'hook';`],
  ['engine/core/a.ts', `import './../casino/game.ts';`],
  ['electron/a.ts', `({ casino: 1 });`],
  ['electron/a.ts', `GAMES.hook;`],
  ['electron/a.ts', `db.all("SELECT id FROM games WHERE game = 'land'");`],
  ['build/a.ts', 't(`rules.land.${rule}`);'],
  ['renderer/a.vue', `<script setup lang="ts">open('hook');</script>`],
  ['renderer/a.vue', `<template><p v-if="game === 'hook'" /></template>`],
  ['renderer/a.vue', `<template><GameArt game="land" /></template>`],
  ['renderer/a.vue', `<template><DieFace casino /></template>`],
  ['renderer/games/land/a.ts', `import '../casino/index.ts';`],
  ['renderer/games/board/a.ts', `'land';`],
])('%s may not say %s', async (file, code) => {
  expect(await breaks('no-game-ids', file, code)).toBe(true);
});

test.each([
  ['engine/games/land/expert/a.ts', `'land';`],
  ['electron/locales/figures.ts', `({ casino: 1 });`],
  ['renderer/games/index.ts', `({ hook, land });`],
  ['engine/core/a.test.ts', `'land';`],
  ['electron/a.ts', `'hook-and-dice.db'; // land`],
  ['electron/a.ts', `'Tokens land on a square.'; createEventHook(landing);`],
])('%s may say %s', async (file, code) => {
  expect(await breaks('no-game-ids', file, code)).toBe(false);
});

test.each([
  ['engine/core/a.ts', '../games/index.ts', true],
  ['engine/games/board/a.ts', '../index.ts', true],
  ['engine/records/a.ts', '../../electron/contract/index.ts', true],
  ['electron/database/a.ts', '../ipc/serve.ts', true],
  ['electron/shell/a.ts', '../../renderer/app/api.ts', true],
  ['renderer/table/a.ts', '../games/index.ts', true],
  ['renderer/app/a.ts', '../router.ts', true],
  ['renderer/ui/art/a.ts', '../controls/AppButton.vue', true],
  ['renderer/games/a.ts', '../table/game-ui.ts', false],
  ['engine/records/a.ts', '../games/index.ts', false],
])('%s taking a type from %s is against the order of folders: %s', async (file, from, isRefused) => {
  expect(await breaks('no-restricted-paths', file, `import type { A } from '${from}';`)).toBe(isRefused);
});

test.each([
  ['../../electron/contract/values.ts', false],
  ['../../electron/contract/index.ts', true],
  ['../../engine/core/prompt.ts', true],
])('the renderer taking a value from %s is refused: %s', async (from, isRefused) => {
  expect(await breaks('no-restricted-imports', 'renderer/app/a.ts', `import { a } from '${from}';`)).toBe(isRefused);
});
