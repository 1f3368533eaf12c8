import { expect, test } from 'vitest';
import { headlineOf } from './headline.ts';

const match = (status) => ({ status, games: [{ id: 1 }, { id: 2 }] });

test.each([
  [{ id: 1, winner: 1 }, undefined, ['result.wins', 1, true]],
  [{ id: 1, winner: null }, undefined, ['result.wins', null, false]],
  [{ id: 2, winner: 0, match: match('finished') }, undefined, ['match.wonBy', 0, true]],
  [{ id: 1, winner: 1, match: match('finished') }, undefined, ['result.wins', 1, true]],
  [{ id: 2, winner: 1, match: match('abandoned') }, undefined, ['result.wins', 1, true]],
  [{ id: 1, winner: 1 }, { seat: 0, outcome: 'won' }, ['challenge.outcome.won', 0, true]],
  [{ id: 1, winner: 0 }, { seat: 0, outcome: 'lost' }, ['challenge.outcome.lost', 0, false]],
])('%j with the challenge %j is headed %j', (summary, challenge, [message, seat, isWin]) => {
  expect(headlineOf({ summary, challenge })).toEqual({ message, seat, isWin });
});
