import { expect, test, vi } from 'vitest';
import { watch } from 'vue';
import { loadTable } from '../games/index.ts';
import { useGameLog } from './game-log.ts';
import { useLiveGame } from './live-game.ts';
import { savedGame } from './source.ts';
import { useStage } from './stage.ts';
import { openPage, replies, rest } from './testing.ts';

// The attention store watches the document, and these tests have none.
vi.mock('../app/attention.ts', () => ({ useAttention: () => ({ elsewhere: false }) }));

/** Opens a game and sends an action that ends it. `drawn` lists the totals of every count that the table was given. */
async function end(game, action, settings) {
  const gameId = openPage(settings).newGame(game);
  const [live, stage, drawn] = [useLiveGame(), useStage(), []];
  await loadTable(game);
  watch(
    () => stage.motion,
    (motion) => motion?.event.type === 'count' && drawn.push(motion.event.totals),
    { flush: 'sync' },
  );
  const open = () => Promise.all([live.open(savedGame(gameId), loadTable), rest()]);
  await open();
  live.interrupt(action);
  await vi.waitUntil(() => stage.count, { interval: 1 });
  await replies();
  return { live, stage, drawn, open };
}

const SKIP = { kind: 'skip' };
const hasLoggedWinner = () => useGameLog().entries.some(({ events }) => events[0].type === 'over');

test('the scores rise from nothing to the result, which is not shown or logged before then', async () => {
  const { live, stage, drawn } = await end('hook', SKIP);
  expect([live.shown, hasLoggedWinner(), drawn]).toEqual([undefined, false, [[0, 0]]]);
  await vi.advanceTimersByTimeAsync(4500);
  expect([drawn.length > 2, drawn.at(-1), hasLoggedWinner()]).toEqual([true, live.shown.view.scores, true]);
  expect([0, 1].filter(stage.isLit)).toEqual([live.shown.prompt.winner]);
});

test.each([
  ['Space', (live) => live.answer({ kind: 'go' })],
  ['Skip', (live) => live.interrupt(SKIP)],
])('%s ends the count at once', async (_, press) => {
  const { live, stage, drawn } = await end('hook', SKIP);
  press(live);
  await replies();
  expect([stage.count.totals, drawn.length]).toEqual([live.shown.view.scores, 1]);
});

test.each([
  ['at instant speed', 'hook', SKIP, { speed: 'instant' }],
  ['with reduced motion', 'hook', SKIP, { reduceMotion: true }],
  ['in a game that was given up', 'casino', { kind: 'quit', seat: 0 }, {}],
])('nothing is counted %s', async (_, game, action, settings) => {
  const { live, stage, drawn } = await end(game, action, settings);
  expect([stage.count.totals, drawn]).toEqual([live.shown.view.scores, []]);
});

test('a finished game that is opened again is not counted again', async () => {
  const { live, stage, drawn, open } = await end('hook', SKIP);
  live.leave();
  await open();
  expect([stage.count.totals, stage.count.isFresh, drawn.length]).toEqual([live.shown.view.scores, false, 1]);
});
