import { expect, test } from 'vitest';
import * as phases from './phases.ts';

const at = (next, mover = 0, revision = 0) => ({ next, revision, view: { mover } });
const then =
  (transition, ...args) =>
  (table) =>
    transition(table, ...args);
const after = (...changes) => changes.flat().reduce((table, change) => change(table), phases.CLOSED);
const opened = (source, state) => [phases.startOpening, then(phases.sitDown, source, { state, seats: [{}, {}] })];

const QUIT = { kind: 'quit', seat: 1 };
const WORKING = opened({ gameId: 7 }, at('go'));
const RESTING = [...WORKING, phases.finishWork];
const failing = (action) => [...RESTING, then(phases.request, action), phases.startWork, then(phases.fail, 'jam')];
const WAYS = {
  closed: [],
  opening: [phases.startOpening],
  unopened: [phases.startOpening, then(phases.fail, 'jam')],
  working: WORKING,
  resting: RESTING,
  offering: [...RESTING, phases.startOffer],
  failed: failing(QUIT),
};

test.each([
  ['sitDown', WORKING[1], { opening: 'working' }],
  ['startWork', phases.startWork, { resting: 'working', offering: 'working', failed: 'working' }],
  ['finishWork', phases.finishWork, { working: 'resting' }],
  ['fail', then(phases.fail, 'jam'), { opening: 'unopened', working: 'failed' }],
  ['startOffer', phases.startOffer, { resting: 'offering', failed: 'offering' }],
  ['endOffer', phases.endOffer, { offering: 'resting' }],
])('%s moves the table on from its own phases, and from no other', (_, transition, moves) => {
  for (const [phase, way] of Object.entries(WAYS)) {
    const table = after(way);
    expect(table.phase).toBe(phase);
    if (moves[phase]) expect(transition(table).phase).toBe(moves[phase]);
    else expect(transition(table)).toBe(table);
  }
});

test.each([
  ['a new game', opened({ gameId: 7 }, at('go')), false],
  ['a game with steps', opened({ gameId: 7 }, at('go', 0, 3)), true],
  ['a new game that was left paused', [...RESTING, then(phases.close, true), ...WORKING], true],
  ['a new game that was left running', [...RESTING, then(phases.close, false), ...WORKING], false],
  ['another game', [...RESTING, then(phases.close, true), ...opened({ gameId: 8 }, at('go'))], false],
  ['a position of no game', opened({}, at('go', 0, 3)), false],
])('whether %s has begun when it opens', (_, way, hasBegun) => {
  expect(after(way).sitting.hasBegun).toBe(hasBegun);
});

test.each([
  ['are used one at a time', [phases.startWork], 1],
  ['are not used by another action', [then(phases.request, QUIT), phases.startWork], 2],
  ['outlast the same person’s throw', [then(phases.confirm, { kind: 'go' }, at('go'))], 2],
  ['end at a choice', [then(phases.confirm, { kind: 'go' }, at('choice')), phases.queueGo], 0],
  ['end at a friend’s turn', [then(phases.confirm, { kind: 'go' }, at('go', 1)), phases.queueGo], 0],
])('queued throws %s', (_, way, left) => {
  expect(after(RESTING, phases.noteAnswer, phases.queueGo, phases.queueGo, way).sitting.queuedGoes).toBe(left);
});

test.each([
  [QUIT, QUIT],
  [{ kind: 'choose' }, { kind: 'go' }],
  [{ kind: 'order' }, { kind: 'go' }],
])('a failed %o is retried as %o, even after a step that was not played', (action, retried) => {
  const table = after(failing(action), phases.startOffer, phases.endOffer);
  expect([table.phase, phases.actionToRetry(table)]).toEqual(['failed', retried]);
});
