import { expect, test } from 'vitest';
import { cases, faultOf } from '../testing.ts';
import { readRecord, RECORD_LIMITS } from './read-record.ts';
import { replay, writeRecord } from './record.ts';

const land = { format: 'hook-and-dice', version: 1, game: 'land', players: ['A', 'B'], steps: [] };
const open = (record) => replay(readRecord(JSON.stringify(record)));

test('letter case and outer spaces do not matter, and unknown fields are ignored', () => {
  const { record } = cases('hook')[1];
  const untidy = {
    ...record,
    comment: 'from another program',
    date: 17,
    setup: { deck: record.setup.deck.map((rank) => ` ${rank.toLowerCase()}\t`) },
    steps: record.steps.map(() => ' Flip '),
  };
  expect(open(untidy).view()).toEqual(open(record).view());
});

test('a bet may have a thousands separator', () => {
  const { record } = cases('casino')[0];
  expect(open({ ...record, steps: record.steps.with(4, 'BET 4,960 High') }).scores()).toEqual([0, 4996]);
});

test('a record may stop anywhere', () => {
  expect(open(land).scores()).toEqual([99_800, 100_000]);
  expect(open({ ...cases('hook')[0].record, steps: ['flip', 'flip'] }).view().round).toBe(2);
});

test.each([
  [{ format: 'chess' }, 'notRecord'],
  [{ version: undefined }, 'fieldMissing'],
  [{ version: '1' }, 'recordVersion'],
  [{ houseRules: { freeParking: true } }, 'unknownHouseRule'],
  [{ players: ['A'] }, 'seats'],
  [{ players: ['A', ' '] }, 'name'],
  [{ players: ['A', 'x'.repeat(41)] }, 'name'],
  [{ players: ['A', 'two\nlines'] }, 'name'],
  [{ steps: 'roll 1' }, 'recordSteps'],
  [{ steps: [7] }, 'step'],
  [{ steps: ['two-dice no', 'roll 1.5'] }, 'step'],
  [{ steps: ['quit 2'] }, 'step'],
  [{ game: 'hook', players: ['A'] }, 'unevenDeal'],
  [{ game: 'hook' }, 'deckMissing'],
  [{ game: 'casino', setup: { prices: Array(38).fill(50) } }, 'priceOnCorner'],
])('%j is refused as %s', (changes, code) => {
  expect(faultOf(() => open({ ...land, ...changes })).code).toBe(code);
});

test('the limits are exact', () => {
  const read = (changes) => readRecord(JSON.stringify({ ...land, ...changes }));
  expect(read({ players: ['A', '𠮷'.repeat(40)] }).players[1]).toHaveLength(80);
  expect(read({ steps: Array(200_000).fill('') }).steps).toHaveLength(200_000);
  expect(faultOf(() => read({ steps: Array(200_001).fill('') })).code).toBe('tooManySteps');
});

test('a game at the limit of steps that is played on is read again as the app writes it', () => {
  const longest = Array(300_000).fill(`bet ${Number.MAX_SAFE_INTEGER} high`);
  const text = writeRecord({ ...land, computers: [null, null], date: new Date(0).toISOString(), steps: longest }, true);
  expect(text.length).toBeLessThan(RECORD_LIMITS.bytes);
  expect(readRecord(text).steps).toHaveLength(300_000);
});

test('brackets in a text are not nesting, and nesting has a limit', () => {
  const withNote = (note) => JSON.stringify(land).replace('{', `{"note":${note},`);
  expect(readRecord(withNote(JSON.stringify('\\"['.repeat(5000)))).game).toBe('land');
  expect(readRecord(withNote('['.repeat(999) + ']'.repeat(999))).game).toBe('land');
  expect(faultOf(() => readRecord(withNote('['.repeat(1000) + ']'.repeat(1000)))).code).toBe('tooIntricate');
});
