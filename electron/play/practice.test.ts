import { expect, test } from 'vitest';
import { faultOf } from '../../engine/testing.ts';
import { loadGame } from '../database/load-game.ts';
import { profileStatistics } from '../database/statistics.ts';
import {
  answering,
  CRAB,
  newLiveGame,
  newPlayer,
  playThrough,
  reopen,
  scratchDatabase,
  withOrders,
} from '../testing.ts';
import { importRecord } from './import.ts';
import { profileSeat } from './new-game.ts';
import { playOnFrom, undo } from './practice.ts';

const NEWCOMERS = {
  player: { name: 'Guest', profileId: null, computer: null },
  expert: { name: 'Octopus', profileId: null, computer: 'octopus' },
};
const as = (db, profileId) => ({ ...NEWCOMERS, player: profileSeat(db, profileId) });
const NEVER = { kind: 'never' };
const dice = (db, id) => loadGame(db, id).record.steps.filter((step) => step.startsWith('roll'));

test('undo returns to the last choice with the same dice to come, as practice', () => {
  const db = scratchDatabase();
  const mei = newPlayer(db);
  const live = newLiveGame(db, 'land', [mei, CRAB]);
  const asked = playThrough(live, 12);
  playThrough(live, 1);

  const practice = reopen(db, undo(db, live.id));
  expect(practice.opening()).toMatchObject({
    saved: { origin: 'practice' },
    state: { revision: asked.revision, prompt: asked.prompt },
  });
  practice.act(asked.revision, answering(asked.prompt.question, true));
  playThrough(practice);
  expect(dice(db, practice.id).slice(0, dice(db, live.id).length)).toEqual(dice(db, live.id));
  expect(profileStatistics(db, mei.profileId)).toMatchObject([{ played: 1, won: 0, abandoned: 1 }]);
});

test('a loss stays a loss after undo', () => {
  const db = scratchDatabase();
  const mei = newPlayer(db);
  const live = newLiveGame(db, 'land', [mei, CRAB]);
  live.act(playThrough(live, 3).revision, { kind: 'quit', seat: 0 });
  playThrough(reopen(db, undo(db, live.id)));
  expect(profileStatistics(db, mei.profileId)).toMatchObject([{ played: 1, won: 0, abandoned: 0 }]);
});

test('a game that was undone takes no more steps', () => {
  const db = scratchDatabase();
  const live = newLiveGame(db, 'land', [newPlayer(db), CRAB]);
  playThrough(live, 3);
  undo(db, live.id);
  expect(faultOf(() => playThrough(live, 1)).code).toBe('notPlayable');
});

test('undo passes over what standing orders answered, and keeps them', () => {
  const db = scratchDatabase();
  const live = withOrders(db, newLiveGame(db, 'land', [newPlayer(db), CRAB]), { 'two-dice': NEVER });
  const asked = playThrough(live, 1);
  playThrough(live, 2);
  expect(reopen(db, undo(db, live.id)).opening().state).toMatchObject({
    prompt: asked.prompt,
    orders: [{ 'two-dice': { kind: 'never' } }, {}],
  });
});

test('playing on from the computer’s choice swaps sides, and leaves a practice game as it was', () => {
  const db = scratchDatabase();
  const live = newLiveGame(db, 'land', [newPlayer(db), CRAB], 'test', { seed: 'ours' });
  const { revision } = playThrough(live, 6);
  expect(loadGame(db, playOnFrom(db, live.id, 3, as(db, 1))).seats).toEqual([NEWCOMERS.expert, profileSeat(db, 1)]);
  expect(reopen(db, live.id).opening().state.revision).toBe(revision);
});

test('playing on from a record without its seed claims no seed', () => {
  const db = scratchDatabase();
  const { record } = loadGame(db, newLiveGame(db, 'casino', [newPlayer(db), CRAB]).id);
  const practice = loadGame(db, playOnFrom(db, importRecord(db, { ...record, seed: undefined }).id, 0, NEWCOMERS));
  expect(practice.record.players).toEqual(['Guest', 'Crab']);
  expect(practice.record).toMatchObject({ seed: undefined, seedSha256: undefined });
});

test('undo goes one choice back, whatever orders have been given since', () => {
  const db = scratchDatabase();
  const live = newLiveGame(db, 'land', [newPlayer(db), CRAB]);
  live.act(0, answering('two-dice', true));
  const asked = playThrough(live, 29);
  playThrough(live, 1);
  playThrough(withOrders(db, live, { 'two-dice': NEVER, upgrade: NEVER, bail: NEVER, buy: { kind: 'always' } }), 1);
  expect(new Set(loadGame(db, live.id).choosers)).toEqual(new Set(['person', 'order', 'computer', null]));

  const practice = undo(db, live.id);
  expect(loadGame(db, practice).choosers).toEqual(loadGame(db, live.id).choosers.slice(0, asked.revision));
});

test('undo takes back the click that gave an order, in the round that the table named', () => {
  const db = scratchDatabase();
  const live = newLiveGame(db, 'land', [newPlayer(db), CRAB]);
  const asked = playThrough(live, 40);
  let { state } = live.act(asked.revision, { kind: 'order', order: NEVER });
  expect([asked.next, state.undo.round]).toEqual(['choice', asked.view.round]);
  expect(reopen(db, live.id).opening().state.undo.round).toBe(asked.view.round);

  ({ state } = reopen(db, undo(db, live.id)).opening());
  expect(state).toMatchObject({ revision: asked.revision, next: 'choice', orders: [{}, {}] });
});

test('whoever plays on takes the seat, and nobody else’s profile comes along', () => {
  const db = scratchDatabase();
  const seats = ['Ada', 'Bo', 'Cy'].map((name) => newPlayer(db, name));
  const live = newLiveGame(db, 'land', seats.slice(0, 2), 'test', { seed: 'ours' });
  const playersFor = (profileId) => loadGame(db, playOnFrom(db, live.id, 0, as(db, profileId))).record.players;
  expect([1, 2, 3].map(playersFor)).toEqual([
    ['Ada', 'Bo'],
    ['Bo', 'Octopus'],
    ['Cy', 'Octopus'],
  ]);
});
