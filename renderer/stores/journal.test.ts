import { expect, test } from 'vitest';
import { answering, playOn, reopen } from '../../electron/testing.ts';
import { landBeat } from '../games/land/beats.ts';
import { useJournal } from './journal.ts';
import { openPage } from './testing.ts';

test('the game says which events get a line, and listeners hear just those', () => {
  const { db, newGame } = openPage();
  const match = reopen(db, newGame('land'));
  const frames = [...match.opening().frames, ...match.act(0, answering('two-dice', false)).frames];
  const [journal, heard] = [useJournal(), []];
  journal.restart([], landBeat);
  journal.onLive((event) => heard.push(event));
  for (const { event } of frames) journal.add(event);

  const lines = journal.entries.toReversed();
  expect(lines.slice(0, 5).map(({ event, routine }) => [event.reason ?? event.type, routine])).toEqual([
    ['deposit', false],
    ['deposit', false],
    ['fixedCost', true],
    ['rolled', true],
    ['moved', true],
  ]);
  expect(heard).toEqual(lines.map(({ event }) => event));
});

test('of a long past it keeps the latest, and tells nobody', () => {
  const { db, newGame } = openPage();
  const gameId = newGame('land');
  playOn(reopen(db, gameId), 60);
  const { unseen } = reopen(db, gameId).opening();
  const [journal, heard] = [useJournal(), []];
  journal.onLive((event) => heard.push(event));
  journal.restart(unseen, landBeat);
  expect(journal.entries).toHaveLength(120);
  expect(journal.entries[0].event).toBe(unseen.findLast(({ type }) => type !== 'turn'));
  expect(heard).toEqual([]);
});
