import { expect, test } from 'vitest';
import { TextReader } from './text.ts';

test('lines and their numbers are the same wherever the chunks are cut', async () => {
  const bytes = Buffer.from('a\r\n\r\n \n\r陳\rc\r\nd\r\ne');
  for (let size = 1; size <= bytes.length; size++) {
    const starts = [...bytes.keys()].filter((at) => at % size === 0);
    const reader = new TextReader(starts.map((at) => bytes.subarray(at, at + size)));
    const read = [];
    for (let count = 0; count < 3; count++) {
      await reader.skipBlanks();
      read.push(reader.lineEnds + 1, (await reader.line())());
    }
    expect([...read, await reader.rest(), await reader.line()]).toEqual([1, 'a', 5, '陳', 6, 'c', 'd\r\ne', undefined]);
  }
});
