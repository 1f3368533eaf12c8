import { expect, test } from 'vitest';
import { answering, playOn, reopen } from '../../electron/testing.ts';
import { landBeat } from '../games/land/effects.ts';
import { useJournal } from './game-log.ts';
import { openPage } from './testing.ts';

test('a turn is one line, and listeners hear the events that are worth telling', () => {
  const { db, newGame } = openPage();
  const match = reopen(db, newGame('land'));
  const frames = [...match.opening().frames, ...match.act(0, answering('two-dice', false)).frames];
  const [journal, heard] = [useJournal(), []];
  journal.restart([], landBeat);
  journal.onLive((event) => heard.push(event));
  for (const { event } of frames) journal.add(event);

  const lines = journal.entries.toReversed().map(({ events }) => events.map((event) => event.reason ?? event.type));
  expect(lines).toEqual([['deposit'], ['deposit'], ['turn', 'fixedCost', 'declined', 'rolled', 'moved']]);
  expect(heard.map((event) => event.reason ?? event.type)).toEqual([
    'deposit',
    'deposit',
    'fixedCost',
    'rolled',
    'moved',
  ]);
});

test('of a long past it keeps the latest, and tells nobody', () => {
  const { db, newGame } = openPage();
  const gameId = newGame('land');
  playOn(reopen(db, gameId), 60);
  const { unseen } = reopen(db, gameId).opening();
  const [journal, heard] = [useJournal(), []];
  journal.onLive((event) => heard.push(event));
  journal.restart(unseen, landBeat);
  expect(journal.turn).toEqual(unseen.slice(unseen.findLastIndex(({ type }) => type === 'turn')));
  journal.addUnseen([...unseen, ...unseen]);
  expect(journal.entries).toHaveLength(60);
  expect(heard).toEqual([]);
});
