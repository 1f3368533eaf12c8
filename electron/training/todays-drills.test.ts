import { expect, test } from 'vitest';
import { SeededRandom } from '../../engine/core/random.ts';
import { findBot } from '../../engine/records/arena.ts';
import { deleteProfile } from '../database/profiles.ts';
import { atOnce } from '../database/slices.ts';
import { NAMES, newPlayer, newReviewQueue, scratchDatabase, storeBotGame } from '../testing.ts';
import { builtInsOf } from './drill-session.ts';
import { answerDrill, openDrill } from './drill.ts';
import { localDay } from './local-day.ts';
import { openingTodaysDrills, todaysResults } from './todays-drills.ts';

const DAY = 86_400_000;
const LATE = new Date(2026, 5, 1, 23, 59).getTime();
const MIDNIGHT = LATE + 60_000;

const open = (db, now = LATE, profileId = 1) => atOnce(openingTodaysDrills(db, profileId, localDay(now)));
const keysOf = (drills) => drills.map(({ drillKey }) => drillKey);
const gamesOf = (drills) => [...new Set(drills.map(({ game }) => game))].sort();

async function answer(db, { game, drillKey }, now = LATE) {
  const request = { profileId: 1, game, drillKey };
  const { prompt, view } = (await openDrill(db, request, NAMES)).state;
  const step = findBot(game, 'random')(prompt, () => view, new SeededRandom(drillKey).draws('seat-0'));
  return (await answerDrill(db, request, step, now)).isRight;
}

async function play(db, ...games) {
  for (const game of games)
    storeBotGame(db, game, ['random', 'random'], `${game} ${db.all('SELECT id FROM games').length}`);
  await newReviewQueue(db).sweep();
  return db;
}

function withPlayer() {
  const db = scratchDatabase();
  newPlayer(db);
  return db;
}

test('the five come from the games that the profile plays, and a newcomer has none', async () => {
  const db = await play(withPlayer(), 'casino', 'angler');
  newPlayer(db, 'Bo');
  const [own, newcomers] = [open(db), open(db, LATE, 2)];
  expect([new Set(keysOf(own)).size, gamesOf(own)]).toEqual([5, ['angler', 'casino']]);
  expect([newcomers, todaysResults(db, 2, localDay(LATE))]).toEqual([[], []]);
  expect(open(db)).toEqual(own);
});

test('the five stay the same as they are answered and games are played, and turn over at midnight', async () => {
  const db = await play(withPlayer(), 'angler', 'angler', 'angler');
  const five = open(db);
  const first = await answer(db, five[0]);
  await play(db, 'casino');
  expect(open(db)).toEqual([{ ...five[0], isRight: first }, ...five.slice(1)]);
  expect(todaysResults(db, 1, localDay(LATE))).toEqual([first, null, null, null, null]);
  expect(todaysResults(db, 1, localDay(MIDNIGHT))).toEqual(Array(5).fill(null));
  expect(gamesOf(open(db, MIDNIGHT))).toContain('casino');
});

test('more are given on request, and leave today’s results alone', async () => {
  const db = await play(withPlayer(), 'angler', 'angler', 'angler');
  const [five, results] = [open(db), []];
  for (const drill of five) results.push(await answer(db, drill));
  const more = open(db);
  expect(new Set(keysOf([...five, ...more])).size).toBe(10);
  await answer(db, more[0]);
  expect(todaysResults(db, 1, localDay(LATE))).toEqual(results);
});

test('two places go to the newest slips however many drills are due, and choosing changes no schedule', async () => {
  const db = await play(withPlayer(), 'angler', 'angler', 'angler');
  db.run(`UPDATE drills SET card = '{}', answered_on = '2026-01-01', due_on = '2026-01-02', habit = NULL`);
  await play(db, 'casino', 'quayside');
  db.run('UPDATE drills SET habit = NULL');
  const before = db.all('SELECT * FROM drills');
  expect(open(db).map(({ game }) => game)).toEqual(['quayside', 'quayside', 'angler', 'angler', 'angler']);
  expect(db.all('SELECT * FROM drills')).toEqual(before);
});

test('there are five even when nothing is due or new, and then no more', async () => {
  const db = await play(withPlayer(), 'land');
  db.run('DELETE FROM drills');
  for (const drillKey of builtInsOf('land').keys()) await answer(db, { game: 'land', drillKey }, LATE - DAY);
  db.run(`UPDATE drills SET due_on = '2026-07-01'`);
  const five = open(db);
  for (const drill of five) await answer(db, drill);
  expect([five.length, open(db)]).toEqual([5, []]);
});

test('a drill that loses its position during the day is replaced, and the others stay', async () => {
  const db = await play(withPlayer(), 'angler', 'angler', 'angler');
  const [lost, ...others] = open(db);
  db.run('UPDATE drills SET finish = NULL, position = NULL WHERE likeness = ?', lost.drillKey);
  const after = open(db);
  expect([after.slice(0, 4), new Set(keysOf([lost, ...after])).size]).toEqual([others, 6]);
});

test('a deleted profile’s five go with it', () => {
  const db = withPlayer();
  open(db);
  deleteProfile(db, 1);
  expect(db.all('SELECT * FROM settings')).toEqual([]);
});
