import { expect, test } from 'vitest';
import { OpenGame } from './open-game.ts';

function withLoads() {
  const loads = [];
  return { loads, held: new OpenGame(() => loads[loads.push(Promise.withResolvers()) - 1].promise) };
}

test('a copy that loads slowly does not replace one that was opened later', async () => {
  const { loads, held } = withLoads();
  const [earlier, later] = [held.open(1), held.open(1)];
  loads[1].resolve('later');
  await later;
  loads[0].resolve('earlier');
  await earlier;
  expect([await held.get(1), loads.length]).toEqual(['later', 2]);
});

test('a game that failed to load is read again', async () => {
  const { loads, held } = withLoads();
  const failing = held.get(1);
  loads[0].reject(new Error('Busy'));
  await expect(failing).rejects.toThrow('Busy');
  const again = held.get(1);
  loads[1].resolve('loaded');
  expect(await again).toBe('loaded');
});
