import { expect, test } from 'vitest';
import { GAMES } from '../../engine/games/index.ts';
import { newPlayer, scratchDatabase, storeBotGame } from '../testing.ts';
import { opponentsBeaten } from './statistics.ts';

test('a rung is climbed by an unaided win that counts, in the full or the quick game', () => {
  const db = scratchDatabase();
  newPlayer(db);
  const beat = (rival, options) => storeBotGame(db, 'land', ['timely', 'random'], 'win', { rival, ...options });
  const ladder = () => opponentsBeaten(db, 1, 'land').beaten;
  storeBotGame(db, 'land', ['random', 'steady'], 'loss', { rival: 'octopus' });
  beat('octopus', { origin: 'practice' });
  beat('octopus', { houseRules: { rounds: 200 } });
  beat('octopus', { origin: 'daily' });
  beat('octopus', { helpedFrom: 30 });
  expect(db.all('SELECT winner FROM games').map(({ winner }) => winner)).toEqual([1, 0, 0, 0, 0]);
  expect(ladder()).toEqual([]);

  beat('crab', { houseRules: GAMES.land.quick });
  expect(ladder()).toEqual(['crab']);
  beat('octopus');
  beat('heron');
  expect(ladder()).toEqual(['crab', 'heron', 'octopus']);
  expect(opponentsBeaten(db, 1, 'casino').beaten).toEqual([]);
});
