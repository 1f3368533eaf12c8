import { expect, test } from 'vitest';
import { folderWith, start } from '../recovery/testing.ts';
import { newReviewQueue } from '../testing.ts';
import { drillsDue } from '../training/drill-session.ts';
import { reading } from './database.ts';
import { loadGame } from './load-game.ts';
import { profileStatistics } from './statistics.ts';

// Played with version 3. Ada finished game 1, and lost its five drills by discarding a copy. Bo finished game 3 and
// its copy, 4, and answered all seven drills on 1 June. Di played on from step 46 of an import, 5, as game 6, and got
// four drills from its moves. Game 7 had Ada, a guest, and a profile that was then deleted. 8 and 9 are first tries.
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
  const anglerOf = (profileId, day) => drillsDue(db, profileId, day)[0].due;
  expect([anglerOf(1, '2026-06-01'), anglerOf(2, '2026-06-01'), anglerOf(4, '2026-06-01')]).toEqual([5, 0, 0]);
  // Today's coach works out the last rounds, and finds that one of Bo's seven was no slip.
  expect([anglerOf(2, '2026-06-30'), before.length, after()]).toEqual([6, 7, before]);
  expect(db.all('SELECT accuracy FROM reviews WHERE game_id IN (4, 6)')).toEqual(Array(2).fill({ accuracy: null }));
});

test('a game with two guests counts once against guests', async () => {
  const { db } = await upgraded();
  const casino = profileStatistics(db, 1).find(({ game }) => game === 'casino');
  expect(casino).toMatchObject({ played: 1, rivalries: [{ opponent: 'guest', played: 1 }] });
});
