import { until } from '@vueuse/core';
import { expect, test, vi } from 'vitest';
import { CRAB } from '../../electron/testing.ts';
import { useJournal } from './journal.ts';
import { useMatch } from './match.ts';
import { useStage } from './stage.ts';
import { openPage, replies, rest } from './testing.ts';

// It watches the document, and there is none here.
vi.mock('./attention.ts', () => ({ useAttention: () => ({ elsewhere: false }) }));

const ONE_DIE = { kind: 'answer', question: 'two-dice', yes: false };

async function sitDown(game, { seats, ...settings } = {}) {
  const page = openPage(settings);
  const [gameId, match, stage] = [page.newGame(game, seats), useMatch(), useStage()];
  const opened = match.open(gameId);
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

test('an order answers its own question, and can be withdrawn', async () => {
  const { match, steps } = await sitDown('land', { speed: 'instant' });
  await match.setOrder(0, 'two-dice', match.shown.offeredOrders[0]);
  await rest();
  expect(steps()[0]).toBe('two-dice yes');
  await match.setOrder(0, 'two-dice', null);
  expect(match.confirmed.orders[0]).toEqual({});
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
  expect([match.confirmed, stage.view, useJournal().entries]).toEqual([undefined, undefined, []]);
});

test('a reopened game between computers waits for the player', async () => {
  const { gameId, match, stage, steps } = await sitDown('hook', { seats: [CRAB, { ...CRAB, name: 'Other' }] });
  await replies();
  await match.open(gameId);
  const saved = steps().length;
  await rest();
  expect([stage.paused, steps().length]).toEqual([true, saved]);
});
