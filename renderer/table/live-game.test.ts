import { until } from '@vueuse/core';
import { expect, test, vi } from 'vitest';
import { CRAB } from '../../electron/testing.ts';
import { loadTable } from '../games/index.ts';
import { useJournal } from './game-log.ts';
import { useMatch } from './live-game.ts';
import { useStage } from './stage.ts';
import { openPage, replies, rest } from './testing.ts';

// It watches the document, and there is none here.
vi.mock('../app/attention.ts', () => ({ useAttention: () => ({ elsewhere: false }) }));

const ONE_DIE = { kind: 'answer', question: 'two-dice', yes: false };

async function sitDown(game, { seats, ...settings } = {}) {
  const page = openPage(settings);
  const [gameId, match, stage] = [page.newGame(game, seats), useMatch(), useStage()];
  const opened = match.open(gameId, loadTable);
  await until(() => match.visit).toBeTruthy();
  stage.finish();
  await opened;
  return { ...page, gameId, match, stage, steps: () => page.savedSteps(gameId) };
}

test('a move is saved before it is shown, and a key during it only hurries it', async () => {
  const { match, stage, steps } = await sitDown('hook');
  match.answer({ kind: 'go' });
  await replies();
  expect(steps()).toHaveLength(2);
  expect([stage.view.row.length, match.shown, match.reached.revision]).toEqual([1, undefined, 0]);

  match.answer({ kind: 'go' });
  await replies();
  expect(steps()).toHaveLength(2);
  expect([match.shown.revision, match.reached.revision]).toEqual([2, 2]);
});

test('a question that follows an animation takes no answer until it could be read', async () => {
  const { match, steps } = await sitDown('land');
  match.choose(ONE_DIE);
  await replies();
  expect(steps()).toEqual([]);

  await rest();
  match.choose(ONE_DIE);
  await replies();
  expect(steps()[0]).toBe('two-dice no');
});

test('autoplay waits for a new game’s first input', async () => {
  const { match, steps } = await sitDown('hook', { autoplay: true, speed: 'instant' });
  await rest();
  expect([match.shown.next, steps()]).toEqual(['go', []]);
  match.answer({ kind: 'go' });
  await rest();
  expect(match.shown.next).toBe('end');
});

test('autoplay stops at a choice', async () => {
  const { match, steps } = await sitDown('casino', { autoplay: true });
  match.answer({ kind: 'go' });
  await rest();
  expect(match.shown).toMatchObject({ next: 'choice', revision: steps().length, prompt: { seat: 0 } });
});

test('an order answers its own question, is listed at once, and can be withdrawn', async () => {
  const { match, steps } = await sitDown('land');
  await rest();
  const order = match.shown.offeredOrders[0];
  match.answer({ kind: 'order', order });
  await replies();
  expect([steps()[0], match.shown, match.reached.orders[0]]).toEqual([
    'two-dice yes',
    undefined,
    { 'two-dice': order },
  ]);
  await match.withdrawOrder(0, 'two-dice');
  expect([match.reached.revision, match.reached.orders[0]]).toEqual([steps().length, {}]);
});

test('a job sees no step that the screen has not shown, and nothing moves until it is done', async () => {
  const { match, stage, steps } = await sitDown('hook', { autoplay: true });
  match.answer({ kind: 'go' });
  let seen;
  await match.whenShown(async (state, wasBehind) => {
    await rest();
    seen = [wasBehind, stage.busy, state.revision, stage.view, steps().length];
    expect(seen).toEqual([true, false, 2, state.view, 2]);
  });
  await replies();
  expect([seen.length, steps().length]).toEqual([5, 4]);
});

test('a draft outlasts another seat’s giving up, and ends with its question', async () => {
  const seats = ['Ada', 'Bo', 'Cy', 'Di'].map((name) => ({ kind: 'guest', name }));
  const { match } = await sitDown('land', { seats, speed: 'instant' });
  const afterwards = async (action) => {
    match.draft('stake', '').value = '50';
    match.interrupt(action);
    await rest();
    return match.draft('stake', '').value;
  };
  expect(await afterwards({ kind: 'quit', seat: 2 })).toBe('50');
  expect(await afterwards({ kind: 'quit', seat: 0 })).toBe('');
  expect(await afterwards({ kind: 'choose', step: ONE_DIE })).toBe('');
});

test('the log puts the rest of a turn after the skip or the giving up that interrupted it', async () => {
  const seats = ['Ada', 'Bo', 'Cy'].map((name) => ({ kind: 'guest', name }));
  const { match } = await sitDown('casino', { seats, speed: 'instant' });
  for (const interruption of [[{ kind: 'skip' }], [{ kind: 'skip' }, { kind: 'quit', seat: 2 }]]) {
    for (const action of interruption) {
      match.interrupt(action);
      await rest();
    }
    match.choose({ kind: 'answer', question: match.shown.prompt.question, yes: false });
    await rest();
    const firsts = useJournal().entries.map(({ events }) => events[0].type);
    const at = firsts.indexOf('declined');
    expect(firsts.slice(at, at + 2)).toEqual(['declined', interruption.length === 1 ? 'skipped' : 'out']);
  }
});

test('a skip is one line, counted as its game counts', async () => {
  const { match, steps } = await sitDown('hook');
  match.interrupt({ kind: 'skip' });
  await replies();
  expect(match.shown).toMatchObject({ next: 'end', revision: steps().length });
  expect(match.lastSkip.counts.outs).toBe(1);
  expect(match.lastSkip.counts.catches).toBeGreaterThan(1);
  expect(useJournal().entries[0].events[0]).toBe(match.lastSkip);
});

test('an answer that could not be saved is asked again', async () => {
  const { db, match, steps } = await sitDown('land', { speed: 'instant' });
  db.run(`CREATE TRIGGER jam BEFORE INSERT ON steps BEGIN SELECT RAISE(ABORT, 'jammed'); END`);
  match.choose(ONE_DIE);
  await rest();
  expect(match.failure).toBeDefined();

  db.run('DROP TRIGGER jam');
  match.retry();
  await rest();
  expect([match.failure, match.shown.next, steps()]).toEqual([undefined, 'choice', []]);
});

test('a reply that comes after the table was left is dropped', async () => {
  const { match, stage } = await sitDown('hook');
  match.answer({ kind: 'go' });
  match.leave();
  await rest();
  expect([match.reached, stage.view, useJournal().entries]).toEqual([undefined, undefined, []]);
});

test('a reopened game between computers waits for the player', async () => {
  const { gameId, match, stage, steps } = await sitDown('hook', { seats: [CRAB, { ...CRAB, name: 'Other' }] });
  await replies();
  await match.open(gameId, loadTable);
  const saved = steps().length;
  await rest();
  expect([stage.paused, steps().length]).toEqual([true, saved]);
});
