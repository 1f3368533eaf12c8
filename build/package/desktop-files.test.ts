import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../electron/testing.ts';
import { newRecord, writeRecord } from '../../engine/records/record.ts';
import { isOnPath } from '../setup/run.ts';
import { WORDINGS, wrapped } from './about.ts';
import { APPSTREAM, desktopEntry, MIME_INFO, MIME_TYPE } from './desktop-files.ts';

const canAsk = process.platform === 'linux' && isOnPath('gio') && isOnPath('update-mime-database');

test.skipIf(!canAsk)('a file manager takes records for the app’s, and no other JSON', () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'mime/packages'), { recursive: true });
  writeFileSync(join(folder, 'mime/packages/app.xml'), MIME_INFO);
  const env = { ...process.env, XDG_DATA_HOME: folder, PKGSYSTEM_ENABLE_FSYNC: '0' };
  execFileSync('update-mime-database', [join(folder, 'mime')], { env });
  const isOurs = ([name, text]) => {
    writeFileSync(join(folder, name), text);
    return execFileSync('gio', ['info', '-a', 'standard::content-type', join(folder, name)], { env }).includes(
      MIME_TYPE,
    );
  };

  const record = newRecord('land', ['Mei', 'Crab'], 'seed');
  const files = Object.entries({
    'saved.json': writeRecord(record, true),
    'many.jsonl': writeRecord(record, true).repeat(2),
    'indented.json': JSON.stringify(record, null, 2),
    'any.hookdice': '{"version":1}',
    'package.json': '{"name":"hook-and-dice"}',
    'other.json': '{"format":"other"}',
    'list.json': '[1]',
  });
  expect(files.filter(isOurs)).toEqual(files.slice(0, 4));
});

test('the menu and a software centre describe the app in each language, by the names that a desktop uses', () => {
  const entry = desktopEntry('app');
  expect(entry).toMatch(/^Comment=Five table games/m);
  expect(entry).toMatch(/^Comment\[zh_HK\]=五款桌上遊戲/m);
  expect(entry).toMatch(/^Comment\[zh_CN\]=五款桌面游戏/m);
  expect(APPSTREAM).toContain('<summary xml:lang="zh_TW">五款桌上遊戲');
});

test('wrapping loses no word, in a language without spaces too', () => {
  const paragraphs = [...WORDINGS.flatMap(({ description }) => description), '字'.repeat(200)];
  expect(paragraphs.map((paragraph) => wrapped(paragraph).join(' '))).toEqual(paragraphs);
});
