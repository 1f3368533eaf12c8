import { expect, test } from 'vitest';
import { DynamicScope } from './dynamic-scope.ts';

test('a callee sees the innermost mask, and the outer values of the rest', () => {
  const scope = new DynamicScope({ a: 1, b: 1, c: 1 });
  const seen = scope.local({ a: 2, b: 2 }, () => [scope.local({ a: 3 }, () => scope.current), scope.current]);
  expect(seen).toEqual([
    { a: 3, b: 2, c: 1 },
    { a: 2, b: 2, c: 1 },
  ]);
  expect(scope.current).toEqual({ a: 1, b: 1, c: 1 });
});

test('values are restored when a call throws', () => {
  const scope = new DynamicScope({ due: 200 });
  expect(() => scope.local({ due: 0 }, () => JSON.parse('{'))).toThrow(SyntaxError);
  expect(scope.current.due).toBe(200);
});
