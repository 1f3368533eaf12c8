import { expect, test } from 'vitest';
import { CRAB, newLiveGame, newPlayer, playThrough, scratchDatabase } from '../testing.ts';
import { discardGame } from './games.ts';
import { householdResults } from './household.ts';
import { deleteProfile } from './profiles.ts';

test('the household’s results equal a recount, over every game and size of table at which profiles met', () => {
  const db = scratchDatabase();
  const [ada, bo, cy, di] = ['Ada', 'Bo', 'Cy', 'Di'].map((name) => newPlayer(db, name));
  const tables = [
    ['quayside', [ada, bo, cy], { houseRules: { buyOuts: true } }],
    ['quayside', [bo, ada]],
    ['angler', [cy, ada, CRAB, bo]],
    ['angler', [ada, bo], { isFriendly: false }],
    ['hook', [cy, bo]],
    ['angler', [di, CRAB]],
  ];
  const games = [...tables, ...tables].map(([game, seats, options], index) => {
    const { winner } = playThrough(newLiveGame(db, game, seats, `household ${index}`, options)).prompt;
    return { game, met: seats.map(({ profileId }) => profileId), winner: seats[winner].profileId };
  });
  discardGame(db, newLiveGame(db, 'angler', [ada, cy]).id);
  games.push({ game: 'angler', met: [1, 3] });
  playThrough(newLiveGame(db, 'angler', [ada, di], 'practice', { seed: 'a word' }));

  const results = householdResults(db);
  expect(results.map(({ profileIds, played }) => [...profileIds.toSorted(), played])).toEqual([
    [1, 2, 8],
    [2, 3, 6],
    [1, 3, 5],
  ]);
  for (const { profileIds, wins, games: byGame } of results) {
    const together = games.filter(({ met }) => profileIds.every((id) => met.includes(id)));
    const winsIn = (some) => profileIds.map((id) => some.filter(({ winner }) => winner === id).length);
    expect(wins).toEqual(winsIn(together));
    expect(wins[0]).toBeGreaterThanOrEqual(wins[1]);
    expect(Object.fromEntries(byGame.map((entry) => [entry.game, entry.wins]))).toEqual(
      Object.fromEntries([...Map.groupBy(together, ({ game }) => game)].map(([game, some]) => [game, winsIn(some)])),
    );
  }
  deleteProfile(db, 2);
  expect(householdResults(db)).toEqual([results[2]]);
});
