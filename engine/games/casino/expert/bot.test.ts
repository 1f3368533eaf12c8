import { expect, test } from 'vitest';
import { askBot } from '../../../core/bot.ts';
import { SeededRandom } from '../../../core/random.ts';
import { winRate } from '../../../records/arena.ts';
import { position } from '../../../testing.ts';
import { OFFERED_RULES } from '../testing.ts';
import { casinoExpert } from './bot.ts';

// `npm run bench -- expert` requires 48% of 2,000 games. This test plays fewer, so it allows two standard errors.
test.each(OFFERED_RULES)('under %j, the expert holds its own against each baseline', (rules) => {
  for (const [rival, games] of Object.entries({ random: 30, simple: 30, steady: 60, bold: 300 }))
    expect(winRate('casino', ['expert', rival], 'pupil', games, rules), rival).toBeGreaterThan(
      0.48 - 1 / Math.sqrt(games),
    );
});

test.each([
  [{ goal: 7500 }, 1251],
  [{ goal: 7500, evenMoney: true }, 2501],
  [{ goal: 5001 }, 1],
])('under %j, with the other close to the goal, it bets the %i that wins', (houseRules, amount) => {
  const game = position('casino', 'roll 5, buy no, roll 1, buy no, roll 5', { houseRules });
  game.players[1].balance = houseRules.goal - 300;
  expect(askBot(casinoExpert, game.prompt, game, new SeededRandom('any'))).toMatchObject({ kind: 'bet', amount });
});

test('at even money, it buys against a player who buys, and keeps its stake against one who does not', () => {
  const buys = (theirAnswer) => {
    const game = position('casino', `roll 1, ${theirAnswer}, roll 3`, { houseRules: { evenMoney: true } });
    return askBot(casinoExpert, game.prompt, game, new SeededRandom('any')).yes;
  };
  expect([buys('buy yes'), buys('buy no')]).toEqual([true, false]);
});
