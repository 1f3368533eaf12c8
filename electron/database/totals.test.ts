import { expect, test, vi } from 'vitest';
import { sized } from '../../engine/testing.ts';
import { importRecord } from '../play/import.ts';
import { undo } from '../play/practice.ts';
import { CRAB, newLiveGame, newPlayer, playThrough, reopen, scratchDatabase } from '../testing.ts';
import { discardGame } from './games.ts';
import { history } from './history.ts';
import { loadGame } from './load-game.ts';
import { profileStatistics } from './statistics.ts';

/** Plays forty games of several kinds, and ends them in every way that a game can end. */
function playSeason(db, mei, zoe) {
  const opponents = [CRAB, zoe, { kind: 'guest', name: 'Ann' }, { ...CRAB, opponent: 'minnow' }];
  for (let number = 0; number < 40; number++) {
    const game = ['hook', 'land', 'casino'][number % 3];
    const seats = [mei, opponents[number % 4]];
    const houseRules = game === 'land' ? sized({ rounds: 15 }, undefined) : undefined;
    const live = newLiveGame(db, game, number % 5 < 2 ? seats.reverse() : seats, `season ${number}`, { houseRules });
    playThrough(live, number % 7 < 2 ? (game === 'hook' ? 0 : 9) : Infinity);
    if (number % 7 === 0) discardGame(db, live.id);
    if (number % 7 === 1 && number > 20 && game !== 'hook') playThrough(reopen(db, undo(db, live.id)));
    if (number % 7 === 2) importRecord(db, loadGame(db, live.id).record);
  }
}

test('the history finds every game, and every win that the statistics count', () => {
  const db = scratchDatabase();
  const [mei, zoe] = [newPlayer(db), newPlayer(db, 'Zoë')];
  playSeason(db, mei, zoe);

  const { profileId } = mei;
  for (const { game, rivalries } of profileStatistics(db, profileId)) {
    for (const { opponent, won } of rivalries) {
      const { games } = history(db, { profileId, game, opponent, outcome: 'won' });
      expect(games.filter(({ origin }) => ['played', 'friendly'].includes(origin))).toHaveLength(won);
    }
  }

  const listed = [];
  for (let page = { games: [], more: true }; page.more; listed.push(...page.games.map(({ id }) => id))) {
    page = history(db, { before: listed.at(-1) });
  }
  expect(listed).toEqual(db.all('SELECT id FROM games ORDER BY played_at DESC, id DESC').map(({ id }) => id));
});

test('a win that the other gave away sets no record', () => {
  const db = scratchDatabase();
  newLiveGame(db, 'land', [newPlayer(db), newPlayer(db, 'Zoë')]).act(0, { kind: 'quit', seat: 1 });
  expect(profileStatistics(db, 1)).toMatchObject([{ won: 1, fastestWin: null, bestScore: null }]);
});

test('an old game that is continued goes to the top of the history', ({ onTestFinished }) => {
  const db = scratchDatabase();
  const seats = [newPlayer(db), CRAB];
  const [old, recent] = [newLiveGame(db, 'land', seats), newLiveGame(db, 'land', seats)];
  vi.setSystemTime(Date.now() + 1000);
  onTestFinished(() => vi.useRealTimers());
  playThrough(old, 1);
  expect(history(db, { profileId: 1 }).games.map(({ id }) => id)).toEqual([old.id, recent.id]);
});

test('a finished game that lacks a step can be discarded, and stays counted', () => {
  const db = scratchDatabase();
  const live = newLiveGame(db, 'casino', [newPlayer(db), CRAB]);
  playThrough(live);
  discardGame(db, live.id);
  expect(history(db, {}).games).toHaveLength(1);
  db.run('DELETE FROM steps WHERE number = 5');
  discardGame(db, live.id);
  expect([history(db, {}).games, profileStatistics(db, 1)[0].played]).toEqual([[], 1]);
});

test('games of each size are counted apart, and the quick game is compared beside the full one', () => {
  const db = scratchDatabase();
  const seats = [newPlayer(db), CRAB, { ...CRAB, name: 'Crab 2' }];
  const quick = { houseRules: { rounds: 50, landCounts: true } };
  for (const [count, options] of [
    [2, {}],
    [3, {}],
    [2, quick],
    [3, quick],
  ])
    discardGame(db, newLiveGame(db, 'land', seats.slice(0, count), 'sizes', options).id);
  expect(
    profileStatistics(db, 1)
      .map(({ rules, played }) => `${played} ${rules}`)
      .sort(),
  ).toEqual([
    '1 {"landCounts":true,"rounds":50,"seats":3}',
    '1 {"landCounts":true,"rounds":50}',
    '1 {"seats":3}',
    '1 {}',
  ]);
});
