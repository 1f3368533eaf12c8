import { until } from '@vueuse/core';
import { expect, test, vi } from 'vitest';
import { CRAB } from '../../electron/testing.ts';
import { useAnswerGuard } from '../app/answer-guard.ts';
import { loadTable } from '../games/index.ts';
import { useGameLog } from './game-log.ts';
import { useLiveGame } from './live-game.ts';
import { savedGame } from './source.ts';
import { useStage } from './stage.ts';
import { openPage, replies, rest } from './testing.ts';

// The attention store watches the document, and these tests have none.
vi.mock('../app/attention.ts', () => ({ useAttention: () => ({ elsewhere: false }) }));

const ONE_DIE = { kind: 'answer', question: 'two-dice', yes: false };

async function openTable(game, { seats, ...settings } = {}) {
  const page = openPage(settings);
  const [gameId, live, stage] = [page.newGame(game, seats), useLiveGame(), useStage()];
  const opened = live.open(savedGame(gameId), loadTable);
  await until(() => live.visit).toBeTruthy();
  stage.finish();
  await opened;
  return { ...page, gameId, live, stage, steps: () => page.savedSteps(gameId) };
}

test('a move is saved before it is shown, and a key during it only hurries it', async () => {
  const { live, stage, steps } = await openTable('hook');
  live.answer({ kind: 'go' });
  await replies();
  expect(steps()).toHaveLength(2);
  expect([stage.view.row.length, live.shown, live.reached.revision]).toEqual([1, undefined, 0]);

  live.answer({ kind: 'go' });
  await replies();
  expect(steps()).toHaveLength(2);
  expect([live.shown.revision, live.reached.revision]).toEqual([2, 2]);
});

test('a question that follows an animation takes no answer until it could be read', async () => {
  const { live, steps } = await openTable('land');
  live.choose(ONE_DIE);
  await replies();
  expect(steps()).toEqual([]);

  await rest();
  live.choose(ONE_DIE);
  await replies();
  expect(steps()[0]).toBe('two-dice no');
});

test('autoplay waits for a new game’s first input', async () => {
  const { live, steps } = await openTable('hook', { autoplay: true, speed: 'instant' });
  await rest();
  expect([live.shown.next, steps()]).toEqual(['go', []]);
  live.answer({ kind: 'go' });
  await rest();
  expect(live.shown.next).toBe('end');
});

test('autoplay stops at a choice', async () => {
  const { live, steps } = await openTable('casino', { autoplay: true });
  live.answer({ kind: 'go' });
  await rest();
  expect(live.shown).toMatchObject({ next: 'choice', revision: steps().length, prompt: { seat: 0 } });
});

test('an order answers its own question, is listed at once, and can be withdrawn', async () => {
  const { live, steps } = await openTable('land');
  await rest();
  const order = live.shown.offeredOrders[0];
  live.answer({ kind: 'order', order });
  await replies();
  expect([steps()[0], live.shown, live.reached.orders[0]]).toEqual(['two-dice yes', undefined, { 'two-dice': order }]);
  await live.amend((source) => source.withdrawOrder(0, 'two-dice'));
  expect([live.reached.revision, live.reached.orders[0]]).toEqual([steps().length, {}]);
});

test('a job sees no step that the screen has not shown, and nothing moves until it is done', async () => {
  const { live, stage, steps } = await openTable('hook', { autoplay: true });
  live.answer({ kind: 'go' });
  let seen;
  await live.whenShown(async (state, wasBehind) => {
    await rest();
    seen = [wasBehind, stage.busy, state.revision, stage.view, steps().length];
    expect(seen).toEqual([true, false, 2, state.view, 2]);
  });
  await replies();
  expect([seen.length, steps().length]).toEqual([5, 4]);
});

test('a draft outlasts another seat’s giving up, and ends with its question', async () => {
  const seats = ['Ada', 'Bo', 'Cy', 'Di'].map((name) => ({ kind: 'guest', name }));
  const { live } = await openTable('land', { seats, speed: 'instant' });
  const afterwards = async (action) => {
    live.draft('stake', '').value = '50';
    live.interrupt(action);
    await rest();
    return live.draft('stake', '').value;
  };
  expect(await afterwards({ kind: 'quit', seat: 2 })).toBe('50');
  expect(await afterwards({ kind: 'quit', seat: 0 })).toBe('');
  expect(await afterwards({ kind: 'choose', step: ONE_DIE })).toBe('');
});

test('the log puts the rest of a turn after the skip or the giving up that interrupted it', async () => {
  const seats = ['Ada', 'Bo', 'Cy'].map((name) => ({ kind: 'guest', name }));
  const { live } = await openTable('casino', { seats, speed: 'instant' });
  for (const interruption of [[{ kind: 'skip' }], [{ kind: 'skip' }, { kind: 'quit', seat: 2 }]]) {
    for (const action of interruption) {
      live.interrupt(action);
      await rest();
    }
    live.choose({ kind: 'answer', question: live.shown.prompt.question, yes: false });
    await rest();
    const firsts = useGameLog().entries.map(({ events }) => events[0].type);
    const at = firsts.indexOf('declined');
    expect(firsts.slice(at, at + 2)).toEqual(['declined', interruption.length === 1 ? 'skipped' : 'out']);
  }
});

test('a skip is one line, counted as its game counts', async () => {
  const { live, steps } = await openTable('hook');
  live.interrupt({ kind: 'skip' });
  await rest();
  expect(live.shown).toMatchObject({ next: 'end', revision: steps().length });
  const [over, skip] = useGameLog().entries.map(({ events }) => events[0]);
  expect([over.type, skip.type, skip.counts.outs]).toEqual(['over', 'skipped', 1]);
  expect(skip.counts.catches).toBeGreaterThan(1);
});

test('an answer that could not be saved is asked again', async () => {
  const { db, live, steps } = await openTable('land', { speed: 'instant' });
  db.run(`CREATE TRIGGER jam BEFORE INSERT ON steps BEGIN SELECT RAISE(ABORT, 'jammed'); END`);
  live.choose(ONE_DIE);
  await rest();
  expect(live.failure).toBeDefined();

  db.run('DROP TRIGGER jam');
  live.retry();
  await rest();
  expect([live.failure, live.shown.next, steps()]).toEqual([undefined, 'choice', []]);
});

test('a reply that comes after the table was left is dropped', async () => {
  const { live, stage } = await openTable('hook');
  live.answer({ kind: 'go' });
  live.leave();
  await rest();
  expect([live.reached, stage.view, useGameLog().entries]).toEqual([undefined, undefined, []]);
});

test('a reopened game between computers waits for the player', async () => {
  const { gameId, live, stage, steps } = await openTable('hook', { seats: [CRAB, { ...CRAB, name: 'Other' }] });
  await replies();
  await live.open(savedGame(gameId), loadTable);
  const saved = steps().length;
  await rest();
  expect([stage.paused, steps().length]).toEqual([true, saved]);
});

test.each([
  ['against the computer', undefined, 250],
  ['between friends', ['Ada', 'Bo'].map((name) => ({ kind: 'guest', name })), 400],
])('%s, presses at a steady pace all count, and a quicker run counts once', async (_, seats, pause) => {
  const { live } = await openTable('quayside', { seats, speed: 'instant' });
  await rest();
  async function pressEvery(ms) {
    const taken = [];
    for (let press = 0; press < 4; press++) {
      const [{ face }] = live.shown.prompt.moves;
      taken.push(useAnswerGuard().passesKey(String(face)) && live.choose({ kind: 'take', face }));
      await vi.advanceTimersByTimeAsync(ms);
    }
    return taken;
  }
  expect(await pressEvery(pause)).toEqual([true, true, true, true]);
  expect(await pressEvery(240)).toEqual([true, false, false, false]);
});

test('a key that has answered a drill does not go on to its next meaning', async () => {
  const { gameId, live } = await openTable('land', { speed: 'instant' });
  await live.open({ open: savedGame(gameId).open, act: async () => undefined }, loadTable);
  const guard = useAnswerGuard();
  expect([guard.passesKey(' '), live.choose(ONE_DIE)]).toEqual([true, true]);
  await vi.advanceTimersByTimeAsync(200);
  expect(guard.passesKey(' ')).toBe(false);
  await rest();
  expect(guard.passesKey(' ')).toBe(true);
});

test.each([
  ['nothing', false, 0],
  ['an update', true, 1],
])('a source that returns %s is asked once, with its question still on screen', async (_, plays, answers) => {
  const { gameId, live, steps } = await openTable('land', { speed: 'instant' });
  const [game, reply] = [savedGame(gameId), Promise.withResolvers()];
  const act = vi.fn((...args) => reply.promise.then(() => (plays ? game.act(...args) : undefined)));
  await live.open({ open: game.open, act }, loadTable);
  const question = live.shown;
  live.choose(ONE_DIE);
  await rest();
  expect([live.shown, live.choose(ONE_DIE)]).toEqual([question, false]);

  reply.resolve();
  await rest();
  expect(act.mock.calls.filter(([{ kind }]) => kind === 'choose')).toHaveLength(1);
  expect([live.phase, live.shown.revision, Math.sign(steps().length)]).toEqual(['resting', steps().length, answers]);
});
