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
  ['renderer/games/land/a.ts', `import '../casino/room.ts';`],
  ['renderer/games/board/a.ts', `'land';`],
])('%s may not say %s', async (file, code) => {
  expect(await breaks('no-game-ids', file, code)).toBe(true);
});

test.each([
  ['engine/land/expert/a.ts', `'land';`],
  ['electron/locales/en/games/casino.ts', `({ casino: 1 });`],
  ['renderer/games/index.ts', `({ hook, land });`],
  ['engine/core/a.test.ts', `'land';`],
  ['electron/a.ts', `'hook-and-dice.db'; // land`],
  ['electron/a.ts', `'Tokens land on a square.'; createEventHook(landing);`],
])('%s may say %s', async (file, code) => {
  expect(await breaks('no-game-ids', file, code)).toBe(false);
});

test.each(['storage', 'match'])('%s may not import the contract', async (folder) => {
  const code = `import type { Seat } from '../contract.ts';`;
  expect(await breaks('no-restricted-imports', `electron/${folder}/a.ts`, code)).toBe(true);
});
