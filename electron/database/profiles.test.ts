import { expect, test } from 'vitest';
import { faultOf } from '../../engine/testing.ts';
import { createRematch } from '../play/next-game.ts';
import { loadLedger, CRAB, newLiveGame, newPlayer, playThrough, reopen, scratchDatabase } from '../testing.ts';
import { history } from './history.ts';
import { loadGame } from './load-game.ts';
import { deleteProfile, getProfile, profileFootprint, updateProfile } from './profiles.ts';
import { profileStatistics } from './statistics.ts';

test.each([
  ['Mei', ' mEI\u3000'],
  ['Zoë', 'ZOE\u0308'],
  ['Mei', 'Ｍｅｉ'],
  ['Mei', 'M\u200bei\u200b'],
  ['Mei', '\u202eMei'],
  ['Mei Li', 'Mei \u00a0Li\u2800'],
  ['Strauß', 'STRAUSS'],
  ['ΟΔΟΣ', 'οδοσ'],
])('%s and %s are the same name', (first, second) => {
  const db = scratchDatabase();
  newPlayer(db, first);
  expect(faultOf(() => newPlayer(db, second))).toMatchObject({ code: 'nameTaken', params: { name: first } });
});

test.each(['陳小明', 'Zoë', "O'Brien", '"); DROP TABLE games; --'])('%s is saved as typed', (name) => {
  const db = scratchDatabase();
  expect(loadGame(db, newLiveGame(db, 'land', [newPlayer(db, name), CRAB]).id).record.players[0]).toBe(name);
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
  const [own, shared, open] = [CRAB, zoe, zoe].map((opponent) => newLiveGame(db, 'casino', [mei, opponent]));
  playThrough(own);
  playThrough(shared);
  const zoesView = () => [
    profileStatistics(db, zoe.profileId).map((totals) => ({ ...totals, rivalries: totals.rivalries.length })),
    loadLedger(db, shared.id, 0),
    { ...loadGame(db, shared.id).record, players: undefined },
  ];
  const before = zoesView();

  expect(profileFootprint(db, mei.profileId)).toEqual({ own: 1, shared: 2 });
  deleteProfile(db, mei.profileId);
  expect(zoesView()).toEqual(before);
  expect(loadGame(db, shared.id).record.players).toEqual(['Guest', 'Zoë']);
  expect(
    history(db, {})
      .games.map(({ id }) => id)
      .sort(),
  ).toEqual([shared.id, open.id]);
  expect(db.all('SELECT * FROM steps WHERE game_id = ?', own.id)).toEqual([]);
  expect(playThrough(reopen(db, open.id)).next).toBe('end');
  expect(profileStatistics(db, zoe.profileId)[0].rivalries).toMatchObject([{ opponent: 'guest', played: 2 }]);
  expect(history(db, { profileId: zoe.profileId, opponent: 'guest' }).games).toHaveLength(2);
});

test.each(['\u200b', '\u3164', '\u2800 \u0301'])('%j is no name', (name) => {
  expect(faultOf(() => newPlayer(scratchDatabase(), name)).code).toBe('nameInvisible');
});

test('names at one table stay apart, at the set-up, after a change of name, and in a rematch', () => {
  const db = scratchDatabase();
  const ada = newPlayer(db, 'Ada');
  const guest = (name) => ({ kind: 'guest', name });
  expect(faultOf(() => newLiveGame(db, 'land', [guest('ADA\u200b'), ada]))).toMatchObject({
    code: 'nameAtTable',
    params: { seat: 0 },
  });

  const { id } = newLiveGame(db, 'land', [ada, guest('Bo')]);
  updateProfile(db, ada.profileId, { name: 'bo', gender: null, colour: 'teal' });
  expect(loadGame(db, id).record.players).toEqual(['Ada', 'Bo']);
  expect(loadGame(db, createRematch(db, id)).record.players).toEqual(['Bo 2', 'bo']);
});
