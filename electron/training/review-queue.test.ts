import { Worker } from 'node:worker_threads';
import { expect, test } from 'vitest';
import { loadGame } from '../database/load-game.ts';
import { deleteProfile } from '../database/profiles.ts';
import { newPlayer, newReviewQueue, scratchDatabase, storeBotGame } from '../testing.ts';
import { habitsOf } from './habits.ts';
import { ratingChanges } from './ratings.ts';
import { JOBS } from './review-jobs.ts';
import { ReviewQueue } from './review-queue.ts';
import { Reviewer } from './reviewer.ts';

function withGames(bots) {
  const db = scratchDatabase();
  newPlayer(db);
  bots.forEach((bot, number) => storeBotGame(db, 'casino', [bot, 'reckless'], `game ${number}`));
  return db;
}

test('old games are reviewed newest first, once, and again under another coach', async () => {
  const db = withGames(Array(12).fill('reckless'));
  storeBotGame(db, 'hook', ['a', 'b'], 'no choices');
  db.run(`UPDATE steps SET step = 'roll 9' WHERE game_id = 11 AND number = 1`);
  const queue = newReviewQueue(db);
  expect(await queue.sweep()).toBe(true);
  expect(queue.reviewed).toEqual(Array.from({ length: 12 }, (_, index) => `game ${11 - index}`));
  expect(db.all('SELECT game_id FROM reviews')).toHaveLength(11);

  db.run(`UPDATE reviews SET evaluator = 'an older one' WHERE game_id = 3`);
  const later = newReviewQueue(db);
  await later.sweep();
  expect(later.reviewed).toEqual(['game 10', 'game 2']);
});

test('a game that has a stored review opens with one job, which looks for no drills for the computer', async () => {
  const db = withGames(['simple']);
  await newReviewQueue(db).sweep();
  const jobs = [];
  const queue = new ReviewQueue({ db, status: {} }, async (name, input) => {
    jobs.push([name, input.authorship?.withoutDrills]);
    return JOBS[name](input);
  });
  expect(JSON.parse(await queue.review(1, loadGame(db, 1))).kind).toBe('board');
  expect(jobs).toEqual([['review', [1]]]);
});

test('nothing is written for a profile that has gone during the review', async () => {
  const db = withGames(['simple']);
  const reviewing = newReviewQueue(db).review(1, loadGame(db, 1));
  deleteProfile(db, 1);
  expect(JSON.parse(await reviewing).kind).toBe('board');
  expect(db.all('SELECT * FROM reviews')).toEqual([]);
});

test('a review whose game loads slowly does not interrupt one that is asked for later', async () => {
  const db = withGames(['simple']);
  const queue = new ReviewQueue({ db, status: {} }, newReviewer().reviewer.run);
  const loading = Promise.withResolvers();
  const earlier = queue.review(1, loading.promise).catch(({ fault }) => fault.code);
  const later = queue.review(1, loadGame(db, 1));
  loading.resolve(loadGame(db, 1));
  expect(JSON.parse(await later).kind).toBe('board');
  expect(await earlier).toBe('interrupted');
});

test('a review waits for a data job that holds the database, and goes on during a backup', async () => {
  const db = withGames(['simple', 'simple']);
  const status = { work: { task: 'importing' } };
  const queue = newReviewQueue(db, status);
  const waiting = ratingChanges(db, queue, 1);
  await expect.poll(() => queue.reviewed).toEqual(['game 0']);
  expect(db.all('SELECT * FROM reviews')).toEqual([]);
  status.work = { task: 'backingUp' };
  expect(await waiting).toMatchObject([{ change: null }]);
  expect(await ratingChanges(db, queue, 2)).toMatchObject([{ change: expect.any(Number) }]);
});

test('the profile shows a habit that has been dropped as shrinking', async () => {
  const db = withGames([...Array(6).fill('simple'), ...Array(6).fill('expert')]);
  const { habits } = await habitsOf(db, newReviewQueue(db), { profileId: 1, game: 'casino', rules: '{}' });
  expect(habits[0]).toMatchObject({ habit: 'betsSmall', change: { way: 'shrinking', later: 0 } });
});

test.each(['signature', 'review'])('after a %s job has failed, the next one runs', async (failing) => {
  const db = withGames(['simple']);
  let failures = 1;
  const queue = new ReviewQueue({ db, status: {} }, async (name, input) => {
    if (name === failing && failures-- > 0) throw new Error('Out of memory');
    return JOBS[name](input);
  });
  await expect(queue.review(1, loadGame(db, 1))).rejects.toThrow('Out of memory');
  expect(JSON.parse(await queue.review(1, loadGame(db, 1))).kind).toBe('board');
  expect(db.all('SELECT * FROM reviews')).toHaveLength(1);
});

function newReviewer() {
  const threads = { running: 0, most: 0 };
  const reviewer = new Reviewer(() => {
    threads.most = Math.max(threads.most, ++threads.running);
    return new Worker(new URL('review-worker.ts', import.meta.url)).once('exit', () => threads.running--);
  });
  return { reviewer, threads };
}

test('one thread does all reviews, and a job that it fails or nobody wants ends', async () => {
  const db = withGames(['simple', 'simple']);
  const { reviewer, threads } = newReviewer();
  await expect(reviewer.run('signature', { game: 'chess' })).rejects.toThrow();

  const queue = new ReviewQueue({ db, status: {} }, reviewer.run);
  const visits = Array.from({ length: 6 }, () => queue.review(1, loadGame(db, 1)).catch(({ fault }) => fault.code));
  queue.cancelReview(1);
  expect(await Promise.all(visits)).toEqual(Array(6).fill('interrupted'));
  expect(JSON.parse(await queue.review(2, loadGame(db, 2))).kind).toBe('board');
  // The game whose review was interrupted must still get its review stored, so there are two.
  await expect.poll(() => db.all('SELECT * FROM reviews'), { timeout: 30_000 }).toHaveLength(2);
  expect(threads.most).toBe(1);
  await expect.poll(() => threads.running, { timeout: 30_000 }).toBe(0);
});
