import { expect, test } from 'vitest';
import { sized } from '../../../engine/testing.ts';
import { rootMeanSquare } from '../measure.ts';
import { endingsOf, gapsIn } from './solver-gap.ts';

test('the network is close to the exact solver where the solver takes over', () => {
  expect(rootMeanSquare(endingsOf(sized(100, 1000)).flatMap(gapsIn))).toBeLessThan(sized(0.11, 0.1));
});
