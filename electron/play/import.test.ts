import { expect, test } from 'vitest';
import { playBotGame } from '../../engine/records/arena.ts';
import { cases } from '../../engine/testing.ts';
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
