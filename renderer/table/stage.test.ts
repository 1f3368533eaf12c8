import { expect, test, vi } from 'vitest';
import { reopen } from '../../electron/testing.ts';
import { tableUi } from '../games/hook/table.ts';
import { useGameLog } from './game-log.ts';
import { useStage } from './stage.ts';
import { openPage, replies } from './testing.ts';

// The attention store watches the document, and these tests have none.
vi.mock('../app/attention.ts', () => ({ useAttention: () => ({ elsewhere: false }) }));

/** Returns a stage that shows a new game, and the frames of two card flips for it to animate. */
function setStage(settings) {
  const { db, newGame } = openPage(settings);
  const live = reopen(db, newGame('hook'));
  const stage = useStage();
  stage.ui = tableUi;
  stage.cutTo(live.opening().state.view);
  return { stage, frames: live.act(0, { kind: 'go' }).frames };
}

test.each([
  ['normal', 230],
  ['fast', 92],
])('at %s speed a flip holds the table for %i ms', (speed, ms) => {
  const { stage, frames } = setStage({ speed });
  void stage.play(frames);
  vi.advanceTimersByTime(ms - 1);
  expect([stage.view, stage.motion.event]).toEqual([frames[0].view, frames[0].event]);
  vi.advanceTimersByTime(1);
  expect(stage.view).toBe(frames[1].view);
});

test('finishing jumps to the last frame, and logs them all', async () => {
  const { stage, frames } = setStage();
  const played = stage.play(frames);
  stage.finish();
  await played;
  expect([stage.view, stage.motion, stage.busy]).toEqual([frames.at(-1).view, undefined, false]);
  expect(useGameLog().entries.flatMap(({ events }) => events)).toHaveLength(frames.length);
});

test('a pause holds the next frame back until it ends, whatever is clicked', async () => {
  const { stage, frames } = setStage();
  void stage.play(frames);
  stage.paused = true;
  stage.hurry();
  await vi.runAllTimersAsync();
  expect(stage.view).toBe(frames[0].view);
  stage.paused = false;
  await replies();
  expect(stage.view).toBe(frames[1].view);
});

test('a cut drops what was under way', async () => {
  const { stage, frames } = setStage();
  const played = stage.play(frames);
  stage.cutTo(undefined);
  await played;
  await vi.runAllTimersAsync();
  expect([stage.view, useGameLog().entries]).toEqual([undefined, []]);
});
