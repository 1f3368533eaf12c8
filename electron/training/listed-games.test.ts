import { expect, test, vi } from 'vitest';
import { loadFindings, saveFindings } from '../database/reviews.ts';
import { addToMatch, startMatch } from '../database/matches.ts';
import {
  CRAB,
  newLiveGame,
  newPlayer,
  newReviewQueue,
  playThrough,
  reopen,
  scratchDatabase,
  storeBotGame,
} from '../testing.ts';
import { homeOf } from './home.ts';
import { listGames, reviewedGames } from './listed-games.ts';
import { knownRatings, ratingChanges } from './ratings.ts';

const figuresIn = (games) => games.map(({ figures }) => [figures.accuracy, figures.ratingChange]);
const listed = (db, filter = {}) => figuresIn(listGames(db, filter).games);

function withGames(...games) {
  const db = scratchDatabase();
  const mei = newPlayer(db);
  games.forEach((game, seed) => storeBotGame(db, game, ['random', 'random'], `${seed}`));
  return { db, mei, reviews: newReviewQueue(db) };
}

test('a figure is awaited until its reviews are made, and then agrees with the result card', async () => {
  const { db, mei, reviews } = withGames('angler', 'angler');
  playThrough(newLiveGame(db, 'hook', [mei, CRAB]));
  newLiveGame(db, 'angler', [mei, CRAB]);
  expect(listed(db)).toEqual([...Array(2).fill([null, null]), ...Array(2).fill(['awaited', 'awaited'])]);

  const ask = async (withEarlier) => figuresIn(await reviewedGames(db, reviews, { gameIds: [2, 99], withEarlier }))[0];
  expect(await ask(false)).toEqual([loadFindings(db, 2, 1).accuracy, 'awaited']);
  const [, change] = await ask(true);
  expect(await ratingChanges(db, reviews, 2)).toMatchObject([{ change }]);
  expect(listed(db)[3]).toEqual([loadFindings(db, 1, 1).accuracy, 'first']);
});

test('a damaged game is not awaited for ever, and holds up no other', async () => {
  const { db, reviews } = withGames('angler', 'angler');
  db.run(`UPDATE games SET setup = '[' WHERE id = 1`);
  expect(figuresIn(await reviewedGames(db, reviews, { gameIds: [2, 1], withEarlier: true }))).toEqual([
    [expect.any(Number), 'first'],
    [null, null],
  ]);
});

test('Quick Land is listed with the totals that decided it, and with its money if it is damaged', async () => {
  const { db, reviews } = withGames();
  storeBotGame(db, 'land', ['eager', 'random'], 'quick', { houseRules: { landCounts: true, rounds: 50 } });
  const { view } = reopen(db, 1).opening().state;
  const scoresIn = ([{ seats }]) => seats.map(({ score }) => score);
  expect(view.worth).not.toEqual(view.scores);
  expect(scoresIn(listGames(db, {}).games)).toEqual(view.worth);
  expect(scoresIn(await reviewedGames(db, reviews, { gameIds: [1], withEarlier: false }))).toEqual(view.worth);
  db.run('DELETE FROM steps WHERE number = 3');
  expect(scoresIn(listGames(db, {}).games)).toEqual(view.scores);
});

test('a match has the mean of its accuracies and the sum of its changes', async () => {
  const { db, reviews } = withGames('angler', 'angler', 'angler');
  await reviews.sweep();
  const [third, second] = listed(db);
  startMatch(db, 2, 2);
  addToMatch(db, 2, 3);
  expect(listed(db)[0]).toEqual([(second[0] + third[0]) / 2, second[1] + third[1]]);
});

test('at a table of two profiles, each is shown its own figures', async () => {
  const { db, mei, reviews } = withGames();
  playThrough(newLiveGame(db, 'angler', [mei, newPlayer(db, 'Zoe')]));
  await reviews.sweep();
  const [meis, zoes] = [1, 2].map((profileId) => loadFindings(db, 1, profileId).accuracy);
  expect(meis).not.toBe(zoes);
  expect([{}, { profileId: 2 }].map((filter) => listed(db, filter)[0][0])).toEqual([meis, zoes]);
});

test('in a long history, each row has the change that its game made at the time', () => {
  const { db, mei } = withGames();
  const ratings = [];
  db.transaction(() => {
    for (let id = 1; id <= 220; id++) {
      newLiveGame(db, 'angler', [mei, CRAB]);
      db.run(`UPDATE games SET status = 'finished', winner = ? WHERE id = ?`, Number(id % 9 > 0), id);
      db.run(`INSERT INTO rated_games VALUES (NULL, 1, ?, 'angler', '{}', 0)`, id);
      saveFindings(db, id, 1, {
        evaluator: 'a',
        accuracy: 1,
        habits: {},
        strength: 1200 + ((id * 137) % 700),
        weight: 1,
      });
      ratings[id] = knownRatings(db, 1).known[0].history;
    }
  });
  for (const filter of [{ profileId: 1 }, { profileId: 1, outcome: 'won' }]) {
    const { games } = listGames(db, filter);
    const changes = games.map(({ id }) => ratings[id].at(-1).rating - ratings[id].at(-2).rating);
    expect([games.length, games.map(({ figures }) => figures.ratingChange)]).toEqual([20, changes]);
  }
});

test('Home has the games that a profile plays most first, and its last table that was not practice', () => {
  const { db, mei } = withGames('casino', 'casino', 'casino', 'angler');
  storeBotGame(db, 'angler', ['random', 'random'], 'chosen', { origin: 'practice' });
  newLiveGame(db, 'land', [mei, CRAB]);
  playThrough(newLiveGame(db, 'hook', [mei, CRAB], 'match', { winsNeeded: 2 }));
  expect(homeOf(db, 1)).toMatchObject({ played: ['casino', 'angler', 'hook', 'land'], lastPlayed: { id: 4 } });
  expect(homeOf(db, newPlayer(db, 'Bo').profileId)).toMatchObject({ played: [], lastPlayed: undefined });
});

test('no query of Home or History reads a whole table of games', () => {
  const { db } = withGames('angler');
  const spies = [vi.spyOn(db, 'all'), vi.spyOn(db, 'get')];
  homeOf(db, 1);
  for (const filter of [{}, { profileId: 1 }]) listGames(db, filter);
  const plans = spies
    .flatMap(({ mock }) => mock.calls)
    .flatMap(([sql, ...params]) => db.sqlite.prepare(`EXPLAIN QUERY PLAN ${sql}`).all(...params));
  expect(plans.length).toBeGreaterThan(20);
  expect(plans.filter(({ detail }) => /^SCAN \w+$/.test(detail))).toEqual([]);
});
