import { expect, test, vi } from 'vitest';
import { playThrough, reopen } from '../../electron/testing.ts';
import { loadTable } from '../games/index.ts';
import { usePlayback } from './playback.ts';
import { useStage } from './stage.ts';
import { openPage, replies, rest } from './testing.ts';

// The attention store watches the document, and these tests have none.
vi.mock('../app/attention.ts', () => ({ useAttention: () => ({ elsewhere: false }) }));

async function watchFrom(step) {
  const { db, newGame } = openPage();
  const gameId = newGame('casino');
  const last = playThrough(reopen(db, gameId), 12);
  const playback = usePlayback();
  await playback.open(gameId, loadTable, step);
  return { playback, stage: useStage(), last };
}

test('playing from the start ends on the table that was saved', async () => {
  const { playback, stage, last } = await watchFrom(0);
  void playback.toggle();
  await rest();
  expect([playback.step, playback.playing, stage.view]).toEqual([last.revision, false, last.view]);
});

test('a seek stays within the game, and playing at the end starts again', async () => {
  const { playback, stage, last } = await watchFrom(Infinity);
  expect([playback.step, stage.view]).toEqual([last.revision, last.view]);
  void playback.toggle();
  await replies();
  expect([playback.step, playback.playing]).toEqual([1, true]);
});

test('a seek overrules a step that is still on its way', async () => {
  const { playback, stage, last } = await watchFrom(0);
  void playback.forward();
  void playback.seek(Infinity);
  await rest();
  expect([playback.step, stage.view]).toEqual([last.revision, last.view]);
});

test('a game that cannot be opened says why, and leaves the table bare', async () => {
  const { playback, stage } = await watchFrom(0);
  await playback.open(99, loadTable, 0);
  expect([playback.failure.fault.code, stage.view]).toEqual(['noGame', undefined]);
});
