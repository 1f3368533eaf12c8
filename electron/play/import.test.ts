import { expect, test } from 'vitest';
import { playBotGame } from '../../engine/records/arena.ts';
import { writeRecord } from '../../engine/records/record.ts';
import { cases } from '../../engine/testing.ts';
import { loadGame } from '../database/load-game.ts';
import { faultOf } from '../recovery/faults.ts';
import { scratchDatabase, scratchFile } from '../testing.ts';
import { importFiles } from './import.ts';

const lines = cases('casino').map(({ record }) => JSON.stringify(record));
const importing = (db, ...sources) => importFiles(db, sources, () => {});

test('every record of every file comes in, once, and a bad one is named', async () => {
  const db = scratchDatabase();
  const name = scratchFile('arena.jsonl', [...lines, '{'].join('\n'));
  expect(
    await importing(db, { name }, { name: 'dropped.json', bytes: Buffer.from(lines[1]) }, { name: 'gone.json' }),
  ).toMatchObject({
    gameId: 1,
    added: lines.length,
    known: 1,
    faults: [{ file: `${name}:${lines.length + 1}` }, { code: 'noFile', file: 'gone.json' }],
  });
  expect(await importing(db, { name })).toMatchObject({ gameId: 1, added: 0, known: lines.length });
});

test('a full disk is not laid to the imported file', async () => {
  const db = scratchDatabase();
  db.sqlite.pragma('max_page_count = 1');
  const fault = faultOf(
    await importing(db, { name: scratchFile('a.jsonl', lines.join('\n')) }).catch((error) => error),
  );
  expect([fault.code, fault.file]).toEqual(['diskFull', undefined]);
});

test('whichever die of an exported game is changed, that die is named', async () => {
  const db = scratchDatabase();
  const { record } = playBotGame('casino', ['reckless', 'steady'], 'altered');
  const rolls = [...record.steps.keys()].filter((at) => record.steps[at].startsWith('roll'));
  for (const [die, at] of rolls.entries()) {
    const steps = record.steps.with(at, `roll ${(Number(record.steps[at].at(-1)) % 6) + 1}`);
    const { faults } = await importing(db, {
      name: 'a.json',
      bytes: Buffer.from(JSON.stringify({ ...record, steps })),
    });
    expect(faults).toMatchObject([{ code: 'alteredDie', params: { number: die + 1, step: at + 1 } }]);
  }
});

test('a mistyped die is named, and not the next one', async () => {
  const { record } = playBotGame('casino', ['reckless', 'steady'], 'altered');
  const bytes = Buffer.from(JSON.stringify({ ...record, steps: record.steps.with(0, 'rol 3') }));
  const { faults } = await importing(scratchDatabase(), { name: 'a.json', bytes });
  expect(faults).toMatchObject([{ code: 'step', params: { number: 1 } }]);
});

test.each(['land', 'casino'])('a seed without its hash is checked too, in %s', async (game) => {
  const db = scratchDatabase();
  const { record } = playBotGame(game, ['steady', 'steady'], 'true');
  const withSeed = (seed) => ({
    name: 'a.json',
    bytes: Buffer.from(JSON.stringify({ ...record, seed, seedSha256: undefined })),
  });
  const { faults, added, gameId } = await importing(db, withSeed('false'), withSeed('true'));
  expect([added, faults]).toMatchObject([1, [{ code: expect.stringMatching(/^altered(Die|Price)$/) }]]);
  const exported = Buffer.from(writeRecord(loadGame(db, gameId).record, true));
  expect(await importing(scratchDatabase(), { name: 'b.json', bytes: exported })).toMatchObject({ added: 1 });
});

test.each(
  [
    ['17 MB of line ends', 'a.json', Buffer.alloc(17 * 2 ** 20, '\n'), 'tooLarge', 1],
    ['17 MB of line ends', 'a.jsonl', Buffer.alloc(17 * 2 ** 20, '\r\n'), 'tooLarge', 1],
    ['line ends after a brace', 'a.json', Buffer.from(`{${'\n'.repeat(2 ** 22)}x`), 'notJsonAt', 1],
    ['14 MB of [', 'a.json', Buffer.alloc(14 * 2 ** 20, '['), 'notJson', 1],
    [
      'a list of a million objects',
      'a.json',
      Buffer.from(`{"format":"hook-and-dice","a":[${'{},'.repeat(1e6)}0]}`),
      'tooIntricate',
      1,
    ],
    ['a million lines of something else', 'a.jsonl', Buffer.alloc(2e6, 'x\n'), 'notJson', 1001],
  ].map((row) => ({ row, title: `${row[0]} in ${row[1]}` })),
)('a drop of $title is refused', async ({ row }) => {
  const [, name, bytes, code, refused] = row;
  const report = await importing(scratchDatabase(), { name, bytes });
  expect([report.faults[0].code, report.refused]).toEqual([code, refused]);
});
