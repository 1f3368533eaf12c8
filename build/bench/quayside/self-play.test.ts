// These tests are a shorter version of `npm run bench -- particulars`.
import { expect, test } from 'vitest';
import { mean } from '../../../engine/coach/chances.ts';
import { scoresOf } from '../../../engine/games/quayside/position.ts';
import { sized } from '../../../engine/testing.ts';
import { rootMeanSquare } from '../measure.ts';
import { missesOf, ownerErrors, playExperts } from './self-play.ts';

test.each([
  [2, false],
  [4, true],
])('with %i seats and buy-outs %s, forecasts come true', (seats, buyOuts) => {
  const games = Array.from({ length: sized(4, 100) }, (_, index) => playExperts(seats, buyOuts, `test ${index}`));
  expect(mean(ownerErrors(games).map(Math.abs))).toBeLessThan(sized(0.15, 0.03));
  expect(Math.abs(mean(missesOf(games, 'coins')))).toBeLessThan(sized(2, 0.5));
  const ifNothingChanged = games.flatMap(({ end, forecasts }) =>
    forecasts.flatMap(({ position }) => scoresOf(end).map((score, seat) => score - scoresOf(position)[seat])),
  );
  expect(rootMeanSquare(missesOf(games, 'scores'))).toBeLessThan(0.6 * rootMeanSquare(ifNothingChanged));
});
