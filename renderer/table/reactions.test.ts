import { until } from '@vueuse/core';
import { expect, test, vi } from 'vitest';
import { watch } from 'vue';
import { CRAB } from '../../electron/testing.ts';
import { loadTable } from '../games/index.ts';
import { useLiveGame } from './live-game.ts';
import { useReactions } from './reactions.ts';
import { savedGame } from './source.ts';
import { useStage } from './stage.ts';
import { openPage, rest } from './testing.ts';

// The attention store watches the document, and these tests have none.
vi.mock('../app/attention.ts', () => ({ useAttention: () => ({ elsewhere: false }) }));

/** Two characters play Land to its end, and the game is left and reopened on the way. */
async function watchGame(settings) {
  const { newGame } = openPage(settings);
  const gameId = newGame('land', [CRAB, { ...CRAB, name: 'Other' }]);
  const [live, stage, reactions] = [useLiveGame(), useStage(), useReactions()];
  const [said, moods, moments] = [[], new Set(), new Set()];
  watch(
    () => reactions.remark,
    (remark) => remark && said.push(remark.message),
  );
  watch(
    () => reactions.moods[0],
    (mood) => moods.add(mood),
  );
  watch(
    () => stage.motion?.moment?.[0],
    (moment) => moments.add(moment),
  );
  for (const minutes of [2, 30]) {
    live.leave();
    void live.open(savedGame(gameId), loadTable);
    await until(() => live.visit).toBeTruthy();
    stage.paused = false;
    await vi.advanceTimersByTimeAsync(minutes * 60_000);
  }
  await rest();
  expect(live.shown.next).toBe('end');
  return { said, moods, moments };
}

test('characters react, and never say the same line twice in a game', async () => {
  const { said, moods, moments } = await watchGame();
  expect(said.length).toBeGreaterThan(6);
  expect(new Set(said).size).toBe(said.length);
  expect([...moods, ...moments]).toEqual(expect.arrayContaining(['glad', 'glum', 'topToll']));
});

test('one switch silences them', async () => {
  expect((await watchGame({ talk: false })).said).toEqual([]);
});
