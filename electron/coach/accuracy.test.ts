import { expect, test } from 'vitest';
import { CRAB, newMatch, newPlayer, playOn, scratchDatabase } from '../testing.ts';
import { accuracyOverTime } from './accuracy.ts';
import { JOBS } from './jobs.ts';

test('a stored accuracy is kept under the same evaluator, and renewed under another', async () => {
  const db = scratchDatabase();
  playOn(newMatch(db, 'casino', [newPlayer(db), CRAB]));
  const accuracy = async () =>
    (await accuracyOverTime(db, { profileId: 1, game: 'casino' }, async (name, input) => JOBS[name](input)))[0]
      .accuracy;
  const real = await accuracy();
  db.run('UPDATE results SET accuracy = 0.123');
  expect(await accuracy()).toBe(0.123);
  db.run(`UPDATE results SET evaluator = 'an older one'`);
  expect(await accuracy()).toBe(real);
});
