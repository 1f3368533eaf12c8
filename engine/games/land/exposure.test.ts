// These tests compare what the game says about a choice beforehand with what then happens when it is played.
import { expect, test } from 'vitest';
import { position } from '../../testing.ts';
import { answer } from '../board/answers.ts';
import { after, afterEachFace, worstLossAfter } from '../board/testing.ts';
import { QUICK, randomTables } from './testing.ts';

const buildingOffers = (tables) =>
  tables
    .flatMap((game) => afterEachFace(after(game, answer(game.prompt, false))))
    .filter(({ prompt }) => prompt.builds);

/** Returns the amount by which the game's `exposure` exceeds the worst real loss that can follow a yes. */
const spare = (game) =>
  game.exposure() + game.prompt.total - worstLossAfter(game, answer(game.prompt, true), game.mover, 2);

test('the exposure that stops an order covers the worst next turn, and no less would', () => {
  expect(Math.min(...buildingOffers(randomTables(60)).map(spare))).toBe(0);
});

test('before two dice, it covers the throw as well', () => {
  // The exposure allows $525 for two dice next turn too. The worst real loss declines them, so $525 is left over.
  expect(Math.min(...randomTables(12).map(spare))).toBe(525);
});

test('it allows for two dice, and for a toll that the other has yet to build', () => {
  const game = position('land', 'two-dice no, roll 1');
  const steps = 'buy no, two-dice yes, roll 4, roll 4, buy yes, two-dice yes, roll 3, roll 4';
  const unlucky = position('land', `two-dice no, roll 1, ${steps}`);
  expect(game.exposure()).toBe(game.scores()[0] - unlucky.scores()[0]);
});

test('an offer says what it takes, and what it adds to worth', () => {
  for (const game of buildingOffers(randomTables(30, QUICK))) {
    const { seat, total, worthAdded } = game.prompt;
    const [yes, no] = [true, false].map((each) => after(game, answer(game.prompt, each)));
    expect(no.scores()[seat] - yes.scores()[seat]).toBe(total);
    expect(yes.worth()[seat] - no.worth()[seat]).toBe(worthAdded - total);
  }
});

test('an offer is called ruinous when the next turn opens with nothing left', () => {
  const [game] = buildingOffers(randomTables(1));
  // The opponent is put in jail, so that the buyer's next turn opens at once.
  game.players[1 - game.mover].numRoundsInJail = 1;
  const { seat, total } = game.prompt;
  for (const left of [0, 199, 200, 201]) {
    game.players[seat].money = total + left;
    expect(game.prompt.ruinous).toBe(after(game, answer(game.prompt, true)).scores()[seat] === 0);
  }
});

test('the preview of a throw is what the real game then does', () => {
  for (const game of randomTables(40)) {
    const thrown = after(game, answer(game.prompt, false));
    for (const { points, square, effect, amount } of game.preview().slice(0, 6)) {
      const next = thrown.clone();
      const [, moved, event] = next.apply({ kind: 'roll', face: points });
      const { question, total } = next.prompt;
      const real = { tollPaid: ['pay', -event?.amount], bank: ['receive', event?.amount] }[event?.reason] ??
        { buy: ['buy', total], upgrade: ['upgrade', total], bail: ['jail', 0] }[question] ?? ['nothing', 0];
      expect([square, effect, amount]).toEqual([moved.path.at(-1), ...real]);
    }
  }
});
