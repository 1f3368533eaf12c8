// These tests compare what the game says about a choice beforehand with what then happens when it is played.
import { expect, test } from 'vitest';
import { position } from '../../testing.ts';
import { answer } from '../board/answers.ts';
import { after, afterEachFace, worstLossAfter } from '../board/testing.ts';
import { randomTables } from './testing.ts';

const CHOICES = randomTables(300)
  .flatMap(afterEachFace)
  .filter(({ prompt }) => prompt.question);

test('the exposure that stops an order covers the worst next turn, and is often just that', () => {
  const spares = CHOICES.slice(0, 200).map(
    (game) => game.exposure() - worstLossAfter(game, answer(game.prompt, false), game.mover, 2),
  );
  expect(Math.min(...spares)).toBe(0);
  expect(spares.filter((spare) => spare === 0).length).toBeGreaterThan(40);
});

test('a purchase is called ruinous when it ends the game', () => {
  const game = position('casino', 'roll 1');
  for (const left of [0, 1]) {
    game.players[0].balance = game.prompt.total + left;
    expect(game.prompt.ruinous).toBe(after(game, answer(game.prompt, true)).prompt.kind === 'over');
  }
});

test('the winning bet is the least that wins, and a die is said to decide when one of its faces ends the game', () => {
  for (const game of CHOICES.filter(({ prompt }) => prompt.kind === 'bet')) {
    const { winningBet, balance, seat } = game.prompt;
    for (const amount of [winningBet - 1, winningBet, balance].filter((size) => size >= 1 && size <= balance)) {
      const staked = after(game, { kind: 'bet', amount, call: 'high' });
      const ends = afterEachFace(staked).map(({ prompt }) => prompt);
      expect(ends.some(({ winner }) => winner === seat)).toBe(amount >= winningBet);
      expect(staked.apply({ kind: 'roll', face: 1 })[0].decides).toBe(ends.some(({ kind }) => kind === 'over'));
    }
  }
});
