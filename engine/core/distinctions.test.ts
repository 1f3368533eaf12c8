import { expect, test } from 'vitest';
import { distinguish } from './distinctions.ts';

const told = (feats, honoured = [true, true, true]) =>
  distinguish(feats, honoured).map((each) => each && `${each.standing} ${each.kind} ${each.figure}`);

test.each([
  ['each takes a sole best', { a: [3, 1, 1], b: [1, 4, 1], c: [1, 1, 5] }, ['sole a 3', 'sole b 4', 'sole c 5']],
  [
    'a tie is shared, and told once',
    { a: [3, 3, 1], b: [1, 2, 9], c: [1, 2, 9] },
    ['shared a 3', 'own c 2', 'sole b 9'],
  ],
  ['what everyone has is no best', { a: [2, 2, 2] }, ['own a 2', 'own a 2', 'own a 2']],
  [
    'a seat gives way to another that has less',
    { a: [5, 2, 0], b: [5, 0, 0], c: [0, 0, 1] },
    ['sole b 5', 'own a 2', 'sole c 1'],
  ],
  ['no seat gives up its only best', { a: [5, 2, 0], b: [1, 0, 2] }, ['sole a 5', 'own a 2', 'sole b 2']],
])('%s', (_, feats, expected) => expect(told(feats)).toEqual(expected));

test('a seat that gets no distinction still holds its records', () => {
  expect(told({ a: [3, 1, 9], b: [2, 1, 2] }, [true, true, false])).toEqual(['shared b 2', 'own a 1', null]);
});
