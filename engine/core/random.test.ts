import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { newRecord } from '../records/record.ts';
import { SeededRandom, hashSeed, shuffled } from './random.ts';

const sha256 = (text) => createHash('sha256').update(text).digest();

function chiSquared(counts) {
  const mean = counts.reduce((a, b) => a + b) / counts.length;
  return counts.reduce((sum, count) => sum + (count - mean) ** 2 / mean, 0);
}

test('a seed gives the same game on every computer and in every version', () => {
  const random = new SeededRandom('golden');
  expect(Array.from({ length: 20 }, (_, index) => random.die(index)).join('')).toMatchInlineSnapshot(
    `"52243422456352641321"`,
  );
  expect(newRecord('hook', ['a', 'b'], 'golden').setup.deck.join(' ')).toMatchInlineSnapshot(
    `"5 8 6 Q A 2 4 J Q 5 K 4 K 9 6 6 9 8 6 7 3 10 K 2 8 7 3 A 8 4 5 10 2 J Q Q 7 3 J J 7 3 9 5 K 9 4 10 10 2 A A"`,
  );
  expect(newRecord('casino', ['a', 'b'], 'golden').setup.prices.join(' ')).toMatchInlineSnapshot(
    `" 41 180 225 72 298 300 170 281 127  13 167 247 266 247 278 189 161  227 259 188 213 280 182 194 132 127  57 83 84 235 28 34 20 18"`,
  );
});

test('anyone with SHA-256 can work a die out, in any order', () => {
  const random = new SeededRandom('陳');
  for (const index of [19, 0, 8, 7]) {
    expect(random.die(index)).toBe((sha256(`陳/dice/${index >> 3}`).readUInt32BE((index % 8) * 4) % 6) + 1);
  }
  expect(hashSeed('陳')).toBe(sha256('陳').toString('hex'));
});

test('a bound that does not divide the range of a word is not biased', () => {
  // If a 32-bit word were simply taken modulo this bound, the lowest third of the values would come up half the time.
  const bound = 3 * 2 ** 30;
  const draw = new SeededRandom('bias').draws('dice');
  const thirds = [0, 0, 0];
  for (let count = 0; count < 6000; count++) thirds[Math.floor(draw(bound) / 2 ** 30)]++;
  expect(chiSquared(thirds)).toBeLessThan(13.8);
});

test('every order of a shuffle is equally likely', () => {
  const draw = new SeededRandom('shuffle').draws('setup');
  const orders = Object.groupBy(Array.from({ length: 24_000 }), () => shuffled([1, 2, 3, 4], draw).join(''));
  expect(Object.keys(orders)).toHaveLength(24);
  expect(chiSquared(Object.values(orders).map((found) => found.length))).toBeLessThan(49.7);
});

test('prices cover 10 to 300 evenly', () => {
  const counts = Array(291).fill(0);
  for (let seed = 0; seed < 1000; seed++) {
    for (const price of newRecord('casino', ['a', 'b'], `${seed}`).setup.prices)
      if (price !== null) counts[price - 10]++;
  }
  expect(counts).toHaveLength(291);
  expect(chiSquared(counts)).toBeLessThan(370);
});
