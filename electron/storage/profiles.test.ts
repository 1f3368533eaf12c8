import { expect, test } from 'vitest';
import { faultOf } from '../../engine/testing.ts';
import { CRAB, newMatch, newPlayer, playOn, reopen, scratchDatabase } from '../testing.ts';
import { history } from './history.ts';
import { loadGame, loadLedger } from './load-game.ts';
import { deleteProfile, getProfile, profileFootprint, updateProfile } from './profiles.ts';
import { profileStatistics } from './statistics.ts';

test.each([
  ['Mei', ' mEI\u3000'],
  ['Zoë', 'ZOE\u0308'],
  ['Mei', 'Ｍｅｉ'],
  ['Strauß', 'STRAUSS'],
  ['ΟΔΟΣ', 'οδοσ'],
])('%s and %s are the same name', (first, second) => {
  const db = scratchDatabase();
  newPlayer(db, first);
  expect(faultOf(() => newPlayer(db, second))).toMatchObject({ code: 'nameTaken', params: { name: first } });
});

test.each(['陳小明', 'Zoë', "O'Brien", '"); DROP TABLE games; --'])('%s is saved as typed', (name) => {
  const db = scratchDatabase();
  expect(loadGame(db, newMatch(db, 'land', [newPlayer(db, name), CRAB]).id).record.players[0]).toBe(name);
});

test('a profile can change the case of its own name, but not take another’s', () => {
  const db = scratchDatabase();
  const { profileId } = newPlayer(db);
  newPlayer(db, 'Zoe');
  const fields = { name: 'MEI', gender: null, colour: 'rose' };
  updateProfile(db, profileId, fields);
  expect(getProfile(db, profileId)).toMatchObject(fields);
  expect(faultOf(() => updateProfile(db, profileId, { ...fields, name: 'zoe' })).code).toBe('nameTaken');
});

test('deleting a profile leaves its opponent’s history whole', () => {
  const db = scratchDatabase();
  const [mei, zoe] = [newPlayer(db), newPlayer(db, 'Zoë')];
  const [own, shared, open] = [CRAB, zoe, zoe].map((opponent) => newMatch(db, 'casino', [mei, opponent]));
  playOn(own);
  playOn(shared);
  const zoesView = () => [
    profileStatistics(db, zoe.profileId),
    loadLedger(db, shared.id, 0),
    loadGame(db, shared.id).record,
  ];
  const before = zoesView();

  expect(profileFootprint(db, mei.profileId)).toEqual({ own: 1, shared: 2 });
  deleteProfile(db, mei.profileId);
  expect(zoesView()).toEqual(before);
  expect(history(db, {}).games.map(({ id }) => id)).toEqual([open.id, shared.id]);
  expect(db.all('SELECT * FROM steps WHERE game_id = ?', own.id)).toEqual([]);
  expect(playOn(reopen(db, open.id)).next).toBe('end');
});
