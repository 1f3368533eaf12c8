// The expert searches a quicker form of the game. These tests compare its results with the real game's.
import { expect, test } from 'vitest';
import { mean } from '../../../coach/chances.ts';
import { SeededRandom } from '../../../core/random.ts';
import { position } from '../../../testing.ts';
import { answer } from '../../board/answers.ts';
import { after, afterEachFace } from '../../board/testing.ts';
import { randomTables } from '../testing.ts';
import { nearnessToBet } from './features.ts';
import { Lookahead, roughBets } from './lookahead.ts';
import { Race } from './race.ts';
import { explain } from './reasons.ts';
import { firstToBet } from './solved-race.ts';

/** Hashes a whole position into a fake chance to win, so that reaching any wrong position changes the test's result. */
function fingerprint({ mover, balances, positions, inJail, owed, fines, board }) {
  const owners = board.owners.map((owner) => owner ?? 2);
  const figures = [mover, ...balances, ...positions, ...inJail, ...owed, ...fines[0], ...fines[1], ...owners];
  return figures.reduce((hash, figure) => (hash * 31 + Number(figure)) % 9973, 0) / 9973;
}

function stepsAt(choice) {
  if (choice.kind === 'offer') return [answer(choice, false), answer(choice, true)];
  const bets = roughBets(choice.balance, choice.winningBet).map((amount) => ({ kind: 'bet', amount, call: 'high' }));
  return [answer(choice, false), ...bets];
}

/** Returns a seat's chance after the real game has played out the rest of its turn in every possible way. */
function playedOut(game, seat) {
  const { prompt } = game;
  if (prompt.kind === 'over') return Number(prompt.winner === seat);
  if (prompt.opensTurn) {
    const chance = fingerprint(Race.of(game.view()));
    return prompt.seat === seat ? chance : 1 - chance;
  }
  if (prompt.kind === 'roll') return mean(afterEachFace(game).map((next) => playedOut(next, seat)));
  return Math.max(...stepsAt(prompt).map((step) => playedOut(after(game, step), seat)));
}

const lookaheadOf = (race) => new Lookahead(race, fingerprint, 0);

test('a throw leads where it does in the real game, and the position is put back', () => {
  for (const game of randomTables(600)) {
    const race = Race.of(game.view());
    const real = mean(afterEachFace(game).map((next) => playedOut(next, game.mover)));
    expect(lookaheadOf(race).afterThrow()).toBeCloseTo(real, 12);
    expect(fingerprint(race)).toBe(fingerprint(Race.of(game.view())));
  }
});

test('so does each answer, the bad ones included', () => {
  for (const game of randomTables(200).flatMap(afterEachFace)) {
    const { prompt } = game;
    if (!prompt.question) continue;
    const real = stepsAt(prompt).map((step) => expect.closeTo(playedOut(after(game, step), prompt.seat), 12));
    expect(lookaheadOf(Race.of(game.view())).afterEach(prompt.question)).toEqual(real);
  }
});

test('the fines that a race lists are those that the real game takes', () => {
  for (const game of randomTables(100)) {
    const { mover } = game;
    const { fines } = Race.of(game.view());
    game.players[mover].balance = 1000;
    for (let face = 1; face <= 6; face++) {
      const next = game.clone();
      const paid = next.apply({ kind: 'roll', face }).find(({ reason }) => reason === 'finePaid');
      expect(fines[mover][next.players[mover].position]).toBe(Math.abs(paid?.amount ?? 0));
    }
  }
});

test('a reason’s balances after a right call are those of the real game', () => {
  for (const evenMoney of [false, true]) {
    const game = position('casino', 'roll 5, buy no, roll 1, buy no, roll 5', { houseRules: { evenMoney } });
    const bets = [2000, 100].map((amount) => ({ kind: 'bet', amount, call: 'high' }));
    const [right, otherRight] = bets.map((bet) =>
      Math.max(...afterEachFace(after(game, bet)).map((end) => end.scores()[0])),
    );
    expect(explain(game.prompt, ...bets, [bets[1]]).params).toMatchObject({ right, otherRight });
  }
});

/** Plays real games from these squares, buying nothing, and stops each when one of `seats` is first offered a bet. */
function walksToBet(squares, seats) {
  const draw = new SeededRandom('walks').draws('dice');
  const start = position('casino');
  start.players.forEach((player, seat) => (player.position = squares[seat]));
  return Array.from({ length: 1500 }, () => {
    const game = start.clone();
    for (let { prompt } = game; prompt.kind !== 'bet' || !seats.includes(prompt.seat); { prompt } = game)
      game.apply(prompt.kind === 'roll' ? { kind: 'roll', face: 1 + draw(6) } : answer(prompt, false));
    return game;
  });
}

test.each([[[4, 23]], [[30, 9]], [[11, 11]]])('from %j, who bets first is as in real games', (squares) => {
  const found = mean(walksToBet(squares, [0, 1]).map(({ mover }) => Number(mover === 0)));
  expect(Math.abs(firstToBet()[squares[0]][squares[1]] - found)).toBeLessThan(0.035);
});

test('the nearness to a Casino counts the rounds that the real game takes', () => {
  const nearness = nearnessToBet(0.7);
  nearness.forEach((value, square) => {
    const game = position('casino');
    game.players[0].position = square;
    const byFace = afterEachFace(game).map(({ prompt, players: [{ position: reached, inJail }] }) =>
      prompt.kind === 'bet' ? 1 : nearness[reached] * (inJail ? 0.7 : 1),
    );
    expect(value).toBeCloseTo(0.7 * mean(byFace), 10);
  });
});
