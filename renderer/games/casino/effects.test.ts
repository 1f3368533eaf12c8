import { expect, test } from 'vitest';
import { randomTables } from '../../../engine/games/casino/testing.ts';
import { position } from '../../../engine/testing.ts';
import { casinoEffects } from './effects.ts';

const FACES = [1, 2, 3, 4, 5, 6];

/** Plays steps on a copy of the game, and returns the copy and the effects of each event. */
function stage(game, ...steps) {
  const [copy, shown] = [game.clone(), []];
  const show = (event) => event.type !== 'over' && shown.push({ event, ...casinoEffects(event, copy.view()) });
  for (const step of steps) copy.apply(step, show);
  return { copy, shown };
}
const roll = (face) => ({ kind: 'roll', face });

/** The first seat stands at a Casino, and is asked for a bet. */
function atCasino(...balances) {
  const game = position('casino', '');
  balances.forEach((balance, seat) => (game.players[seat].balance = balance));
  game.players[0].position = 9;
  return stage(game, roll(1)).copy;
}
const bet = (game, amount, face) => stage(game, { kind: 'bet', amount, call: 'high' }, roll(face)).shown;

test('a throw is hurried only if no face leads to a bet or ends the game, and its length tells nothing', () => {
  const lengths = new Set();
  for (const game of randomTables(300)) {
    const throws = FACES.map((face) => stage(game, roll(face)));
    const [{ ms }] = throws[0].shown;
    expect(throws.map(({ shown }) => shown[0].ms)).toEqual(FACES.map(() => ms));
    if (throws.some(({ copy }) => ['bet', 'over'].includes(copy.prompt.kind))) expect(ms).toBe(400);
    for (const { shown } of throws) expect(shown.find(({ event }) => event.type === 'moved').ms).toBeGreaterThan(100);
    lengths.add(ms);
  }
  expect([...lengths].sort()).toEqual([240, 400]);
});

test.each([
  [5000, 100, 600],
  [5000, 1250, 1200],
  [100, 100, 2600],
  [14_790, 110, 2600],
])('with $%i, the die of a bet of $%i hangs for %i ms, whatever it will show', (balance, amount, ms) => {
  expect(FACES.map((face) => bet(atCasino(balance, 5000), amount, face)[1].ms)).toEqual(FACES.map(() => ms));
});

test.each([
  ['takesLead', [4000, 5000], 1000, 6],
  [undefined, [5100, 5000], 1000, 6],
  [undefined, [4000, 5000], 500, 6],
  [undefined, [5100, 5000], 1000, 1],
  ['wrecked', [100, 5000], 100, 1],
  ['pastGoal', [5001, 5000], 5000, 6],
  [undefined, [5000, 4000], 5000, 6],
])('the moment is %s from %j, for a bet of $%i on High and a %i', (moment, balances, amount, face) => {
  expect(bet(atCasino(...balances), amount, face)[2].moment?.[0]).toBe(moment);
});
