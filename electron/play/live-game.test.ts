import { expect, test } from 'vitest';
import { faultOf } from '../../engine/testing.ts';
import { loadGame } from '../database/load-game.ts';
import {
  loadLedger,
  answering,
  CRAB,
  newLiveGame,
  newPlayer,
  playThrough,
  reopen,
  scratchDatabase,
} from '../testing.ts';
import { startGame } from './new-game.ts';
import { createRematch } from './next-game.ts';

const NO = answering('two-dice', false);

test.each(['land', 'casino'])('in %s, both accounts follow their ledgers as the game goes', (game) => {
  const db = scratchDatabase();
  const live = newLiveGame(db, game, [newPlayer(db), CRAB]);
  for (const actions of [0, 1, 30, Infinity]) {
    const { scores } = playThrough(live, actions).view;
    expect(db.all('SELECT name, gender, balance FROM accounts')).toEqual([
      { name: 'Mei', gender: 'female', balance: scores[0] },
      { name: 'Crab', gender: null, balance: scores[1] },
    ]);
    scores.forEach((score, seat) => {
      expect(loadLedger(db, live.id, seat).reduce((sum, row) => sum + row.amount, 0)).toBe(score);
    });
  }
  expect(loadGame(db, live.id).status).toBe('finished');
});

test.each(['hook', 'land', 'casino'])('a game of %s that is reopened at every turn is the same game', (game) => {
  const db = scratchDatabase();
  const seats = [newPlayer(db), { ...CRAB, opponent: 'minnow' }];
  const [unbroken, broken] = [newLiveGame(db, game, seats), newLiveGame(db, game, seats)];
  playThrough(unbroken, 40);
  for (let turn = 0; turn < 40; turn++) playThrough(reopen(db, broken.id), 1);
  expect(loadGame(db, broken.id).record.steps).toEqual(loadGame(db, unbroken.id).record.steps);
});

test('a stale action does nothing', () => {
  const db = scratchDatabase();
  const live = newLiveGame(db, 'land', [newPlayer(db), CRAB]);
  const { state } = live.act(0, NO);
  expect(live.act(0, NO)).toEqual({ state, frames: [], unseen: [] });
});

test('a person can neither answer nor give up for the computer', () => {
  const db = scratchDatabase();
  const live = newLiveGame(db, 'land', [CRAB, newPlayer(db)]);
  expect(live.act(0, answering('two-dice', true)).state.revision).toBe(0);
  expect(live.act(0, { kind: 'quit', seat: 0 }).state.next).toBe('automatic');
  expect(live.act(0, { kind: 'quit', seat: 1 }).state.prompt).toMatchObject({ winner: 0, ending: 'quit' });
});

test('the page is never sent the seed or a face-down card', () => {
  const db = scratchDatabase();
  const live = newLiveGame(db, 'hook', [newPlayer(db), CRAB], 'top-secret');
  expect(JSON.stringify(live.opening())).not.toMatch(/top-secret|"(\d|10|J|Q|K|A)"/);
});

test('the seating is drawn, and a rematch rotates it', () => {
  const db = scratchDatabase();
  const request = { game: 'land', seats: [newPlayer(db), CRAB], drawSeating: true };
  const players = (id) => loadGame(db, id).record.players;
  const ids = Array.from({ length: 60 }, (_, seed) => startGame(db, request, `${seed}`));
  const meiFirst = ids.filter((id) => players(id)[0] === 'Mei').length;
  expect(meiFirst).toBeGreaterThan(18);
  expect(meiFirst).toBeLessThan(42);
  expect(players(createRematch(db, ids[0]))).toEqual(players(ids[0]).reverse());
});

test('a profile takes one seat', () => {
  const db = scratchDatabase();
  const mei = newPlayer(db);
  expect(faultOf(() => newLiveGame(db, 'casino', [mei, mei]))).toMatchObject({ code: 'seatedTwice' });
});

test('the page cannot name a die’s face, nor a step that the game does not have', () => {
  const db = scratchDatabase();
  const live = newLiveGame(db, 'casino', [newPlayer(db), CRAB]);
  expect(live.act(0, { kind: 'choose', step: { kind: 'roll', face: 6 } }).state.revision).toBe(0);
  const { revision } = live.act(0, { kind: 'go' }).state;
  for (const step of [{ kind: 'flip' }, { kind: 'quit', seat: 1 }])
    expect(faultOf(() => live.act(revision, { kind: 'choose', step })).code).toBe('badCall');
});
