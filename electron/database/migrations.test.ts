import { expect, test } from 'vitest';
import { folderWith, start } from '../recovery/testing.ts';
import { newReviewQueue, storeBotGame } from '../testing.ts';
import { reading } from './database.ts';
import { listDrills } from './drills.ts';
import { usualSwitches } from './help.ts';
import { gameSummary } from './history.ts';
import { loadGame } from './load-game.ts';
import { opponentsBeaten, profileStatistics } from './statistics.ts';

// This fixture was played with version 3. Ada finished game 1, and lost its five drills by discarding a copy. Bo
// finished game 3 and its copy, game 4, and answered all seven drills on 1 June. Di played on from step 46 of the
// imported game 5, as game 6, and got four drills from the imported moves. Game 7 had Ada, a guest, and a profile that
// was then deleted. Games 8 and 9 are first tries at daily games.
async function upgraded() {
  const folder = folderWith('version-3-copies');
  const schedules = 'SELECT likeness, card, answered_on, due_on FROM drills WHERE profile_id = 2 ORDER BY likeness';
  const before = reading(`${folder}/hook-and-dice.db`, (old) => old.prepare(schedules).all());
  const { db } = await start(folder);
  return { db, before, after: () => db.all(schedules) };
}

test('steps that practice shares with an earlier game count as copied, but not those of a first try', async () => {
  const { db } = await upgraded();
  const games = db.all('SELECT id FROM games').map(({ id }) => loadGame(db, id));
  const copied = Object.fromEntries(games.map(({ id, copiedSteps }) => [id, copiedSteps]));
  expect(copied).toEqual({ 1: 0, 3: 0, 4: 48, 5: 0, 6: 48, 7: 0, 8: 0, 9: 0 });
});

test('lost drills return as new, surviving ones keep their schedules, and those of others’ moves go', async () => {
  const { db, before, after } = await upgraded();
  await newReviewQueue(db).sweep();
  const anglerOf = (profileId, day) =>
    listDrills(db, { profileId, game: 'angler' }, day).filter(({ isOwn, isDue }) => isOwn && isDue).length;
  // The counts depend on the coach, which finds that four of Ada's slips make fair drills.
  expect([anglerOf(1, '2026-06-01'), anglerOf(2, '2026-06-01'), anglerOf(4, '2026-06-01')]).toEqual([4, 0, 0]);
  expect([before.length, after().filter(({ card }) => card !== null)]).toEqual([7, before]);
  expect(anglerOf(2, '2026-06-30')).toBeGreaterThan(anglerOf(2, '2026-06-01'));
  expect(db.all('SELECT accuracy FROM reviews WHERE game_id IN (4, 6)')).toEqual(Array(2).fill({ accuracy: null }));
});

test('a game with two guests counts once against guests', async () => {
  const { db } = await upgraded();
  const casino = profileStatistics(db, 1).find(({ game }) => game === 'casino');
  expect(casino).toMatchObject({ played: 1, rivalries: [{ opponent: 'guest', played: 1 }] });
});

// This fixture was played with version 5, by Ada and Bo. On each of six days Ada had a first try at the daily game
// (games 1, 4, 7, 9, 11 and 13), and then beat the Minnow once or twice. She abandoned game 11. Bo's try, game 15, is
// unfinished. A hint was taken in game 16, between Ada and Bo, and in game 17, in which Bo beat the Crab. Game 18 is a
// challenge, and games 19 and 21 are copies. Bo was the current profile, and had switched on the chance to win.
const fromVersion5 = async () => (await start(folderWith('version-5-help'))).db;

test('each game of version 5 becomes what it was, and a coached one was helped throughout at every seat', async () => {
  const db = await fromVersion5();
  const games = db.all('SELECT id FROM games').map(({ id }) => loadGame(db, id));
  const idsOf = (origin) => games.filter((game) => game.origin === origin).map(({ id }) => id);
  expect(['daily', 'challenge', 'practice'].map(idsOf)).toEqual([[1, 4, 7, 9, 11, 13, 15], [18], [19, 21]]);
  const helped = games.filter(({ helpedFrom }) => helpedFrom.some((step) => step !== null));
  expect(helped.map(({ id, helpedFrom }) => [id, ...helpedFrom])).toEqual([
    [16, 0, 0],
    [17, 0, 0],
  ]);
  expect([1, 2].map((profileId) => opponentsBeaten(db, profileId, 'angler').beaten)).toEqual([['minnow'], []]);
  expect(opponentsBeaten(db, 1, 'quayside').beaten).toEqual(['minnow']);
  expect(usualSwitches(db)).toEqual({ 2: { winBar: true, blunderWarning: false } });
});

test.each([
  ['angler', [1, 2, 6, 7, 8, 11, 12]],
  ['quayside', [3, 4, 5, 9, 10, 13, 14, 16]],
])('first tries at %s join the statistics, in the order in which they were played', async (game, ids) => {
  const db = await fromVersion5();
  const own = ids.map((id) => gameSummary(db, id).seats.find(({ profileId }) => profileId === 1));
  const wins = own.filter(({ outcome }) => outcome === 'won');
  const runs = own
    .map(({ outcome }) => (outcome === 'won' ? 'w' : ' '))
    .join('')
    .split(' ');
  const totals = profileStatistics(db, 1).find((entry) => entry.game === game);
  expect(totals).toMatchObject({
    played: ids.length,
    won: wins.length,
    abandoned: Number(ids.includes(11)),
    streak: runs.at(-1).length,
    bestStreak: Math.max(...runs.map((run) => run.length)),
    bestScore: Math.max(...wins.map(({ score }) => score)),
  });
  const tries = own.filter((_, index) => gameSummary(db, ids[index]).origin === 'daily');
  expect(totals.rivalries.find(({ opponent }) => opponent === 'computer:heron')).toMatchObject({
    played: 3,
    won: tries.filter(({ outcome }) => outcome === 'won').length,
  });
});

test('a game that was abandoned in version 5 gives its drills, and no drill loses its schedule', async () => {
  const db = await fromVersion5();
  // Today's coach may find another position or loss for a drill, so only what the player has earned is compared.
  const schedules = () => db.all('SELECT profile_id, game, likeness, card, answered_on, answered_after FROM drills');
  const before = schedules();
  await newReviewQueue(db).sweep();
  expect(schedules()).toEqual(expect.arrayContaining(before));
  expect(db.all('SELECT DISTINCT game_id AS id FROM drills JOIN finishes ON finishes.id = finish')).toContainEqual({
    id: 11,
  });
});

test('the marks of version 5 stay, a match’s only if no game of it was helped, and a new win adds none', async () => {
  const db = await fromVersion5();
  const marks = () => opponentsBeaten(db, 1, 'angler');
  db.run(`INSERT INTO matches VALUES (90, 2, 'finished', 8)`);
  db.run('INSERT INTO match_games VALUES (2, 90), (8, 90)');
  const { winner } = gameSummary(db, storeBotGame(db, 'angler', ['careful', 'random'], 'win', { rival: 'heron' }));
  expect([winner, marks()]).toEqual([0, { beaten: ['minnow'], beatenInMatch: ['minnow'] }]);
  db.run('UPDATE results SET on_ladder = 0 WHERE game_id = 2');
  expect(marks()).toEqual({ beaten: ['minnow'], beatenInMatch: [] });
});
