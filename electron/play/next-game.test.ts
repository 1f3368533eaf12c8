import { expect, test } from 'vitest';
import { faultOf } from '../../engine/testing.ts';
import { discardGame } from '../database/games.ts';
import { gameSummary, history, unfinishedGames } from '../database/history.ts';
import { loadGame } from '../database/load-game.ts';
import { abandonMatch, matchOf } from '../database/matches.ts';
import { deleteProfile } from '../database/profiles.ts';
import { profileStatistics } from '../database/statistics.ts';
import { newLiveGame, newPlayer, playThrough, reopen, scratchDatabase } from '../testing.ts';
import { createRematch, nextInMatch } from './next-game.ts';
import { undo } from './practice.ts';

const guest = (name) => ({ kind: 'guest', name });
const idsOf = (games) => games.map(({ id }) => id);

function newMatch(rivals, options = {}) {
  const db = scratchDatabase();
  return [db, newLiveGame(db, 'casino', [newPlayer(db), ...rivals], 'test', { winsNeeded: 2, ...options }).id];
}

/** Makes `winner` win by having every other seat give up. */
function win(db, id, winner) {
  const live = reopen(db, id);
  live.opening().seats.forEach(({ name }, seat) => name !== winner && live.act(0, { kind: 'quit', seat }));
  return id;
}

test('the first move goes round, and the match ends when someone has enough wins', () => {
  const [db, first] = newMatch([guest('Bo'), guest('Cy')]);
  const ids = [win(db, first, 'Bo')];
  for (const winner of ['Cy', 'Mei', 'Cy']) {
    expect(matchOf(db, first).status).toBe('unfinished');
    ids.push(win(db, nextInMatch(db, first), winner));
  }
  expect(ids.map((id) => loadGame(db, id).record.players[0])).toEqual(['Mei', 'Bo', 'Cy', 'Mei']);
  expect(matchOf(db, first)).toMatchObject({ status: 'finished', wins: [1, 1, 2] });
  expect(matchOf(db, ids[1]).wins).toEqual([1, 2, 1]);
  expect(faultOf(() => nextInMatch(db, first)).code).toBe('notPlayable');
  expect(profileStatistics(db, 1)).toMatchObject([{ played: 4, won: 1 }]);
  expect(matchOf(db, createRematch(db, ids[3]))).toMatchObject({ winsNeeded: 2, wins: [0, 0, 0] });
});

test('first to three goes on after two wins', () => {
  const [db, first] = newMatch([guest('Bo')], { winsNeeded: 3 });
  const statuses = [1, 2, 3].map(() => matchOf(db, win(db, nextInMatch(db, first), 'Mei')).status);
  expect(statuses).toEqual(['unfinished', 'unfinished', 'finished']);
});

test('a match is listed and resumed as one thing, between its games too', () => {
  const [db, first] = newMatch([guest('Bo')]);
  const listed = (outcome) => idsOf(history(db, { profileId: 1, outcome }).games);
  win(db, first, 'Mei');
  expect([idsOf(unfinishedGames(db, 1)), listed('won'), listed('unfinished')]).toEqual([[first], [], [first]]);
  const second = nextInMatch(db, first);
  expect([nextInMatch(db, first), idsOf(unfinishedGames(db, 1)), listed()]).toEqual([second, [second], [second]]);
  win(db, second, 'Mei');
  expect([unfinishedGames(db, 1), listed('won')]).toEqual([[], [second]]);
});

test.each([
  ['discarding a game', (db, id) => discardGame(db, nextInMatch(db, id))],
  ['undo', (db, id) => (playThrough(reopen(db, nextInMatch(db, id)), 12), undo(db, id + 1))],
  ['leaving between games', abandonMatch],
])('%s abandons the match, and earlier results stand', (_, leave) => {
  const [db, first] = newMatch([guest('Bo')]);
  leave(db, win(db, first, 'Mei'));
  expect(matchOf(db, first)).toMatchObject({ status: 'abandoned', wins: [1, 0] });
  expect(unfinishedGames(db, 1).filter(({ match }) => match)).toEqual([]);
});

test('with a chosen seed, friends get the same match, and undo stays in it', () => {
  const seeds = [0, 1].map(() => {
    const [db, first] = newMatch([guest('Bo')], { seed: 'ours' });
    const second = nextInMatch(db, win(db, first, 'Bo'));
    playThrough(reopen(db, second), 12);
    const copy = undo(db, second);
    expect(idsOf(matchOf(db, copy).games)).toEqual([first, copy]);
    const { seed, origin } = loadGame(db, copy);
    discardGame(db, first);
    expect([origin, gameSummary(db, copy).match]).toEqual(['practice', undefined]);
    return seed;
  });
  expect([seeds[0] === seeds[1], seeds[0] === 'ours']).toEqual([true, false]);
});

test('a match goes with its profile', () => {
  const [db, first] = newMatch([guest('Bo')]);
  nextInMatch(db, win(db, first, 'Mei'));
  deleteProfile(db, 1);
  expect([db.all('SELECT * FROM matches'), db.all('SELECT * FROM match_games')]).toEqual([[], []]);
});
