// Ratings are measured against the Minnow, the Crab and the Heron, so their play and their ratings must never change.
import { expect, test } from 'vitest';
import { hashSeed } from '../core/random.ts';
import { playBotGame } from '../records/arena.ts';
import { GAMES } from './index.ts';

test.each([
  ['quayside', undefined, 60, '1a7e654f2b20ce42', [1391, 1568, 1717]],
  ['angler', undefined, 30, 'f100a354c14011a4', [1460, 1727, 1883]],
  ['land', undefined, 3, '6ed9829da970df96', [1056, 1326, 1785]],
  ['land', GAMES.land.quick, 9, '669ab80643a3ff26', [853, 1861, 1962]],
  ['casino', undefined, 9, 'a4f3c53050d7ef10', [1621, 1683, 1916]],
])(
  'in %s with %j, the three weaker characters play and are rated as released',
  (game, rules, games, digest, ratings) => {
    const { characters, evaluator } = GAMES[game].play;
    const names = ['minnow', 'crab', 'heron'];
    const steps = Array.from({ length: games }, (_, index) => {
      const seated = Array.from({ length: 2 + (index % 3) }, (_, seat) => names[(seat + Math.floor(index / 3)) % 3]);
      const bots = seated.map((name) => characters(rules ?? {})[name]);
      return playBotGame(game, bots, `pinned ${index}`, rules).record.steps;
    });
    expect(hashSeed(JSON.stringify(steps)).slice(0, 16)).toBe(digest);
    expect(names.map((name) => evaluator(rules ?? {}, 2).ratingScale.characters[name])).toEqual(ratings);
  },
);

test('the Octopus has one rating in Quayside, with or without buy-outs', () => {
  const { play, buyOuts } = GAMES.quayside;
  const [plain, bought] = [{}, buyOuts].map((rules) => play.evaluator(rules, 2).ratingScale.characters);
  expect(bought.octopus).toBe(plain.octopus);
  expect(bought).not.toEqual(plain);
});
