import { expect, test } from 'vitest';
import { answering, playThrough, reopen } from '../../electron/testing.ts';
import { landEffects } from '../games/land/effects.ts';
import { useGameLog } from './game-log.ts';
import { openPage } from './testing.ts';

test('a turn is one line, and listeners hear the events that are worth telling', () => {
  const { db, newGame } = openPage();
  const live = reopen(db, newGame('land'));
  const frames = [...live.opening().frames, ...live.act(0, answering('two-dice', false)).frames];
  const [gameLog, heard] = [useGameLog(), []];
  gameLog.restart([], landEffects);
  gameLog.onLive((event) => heard.push(event));
  for (const { event } of frames) gameLog.add(event);

  const lines = gameLog.entries.toReversed().map(({ events }) => events.map((event) => event.reason ?? event.type));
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
  playThrough(reopen(db, gameId), 60);
  const { unseen } = reopen(db, gameId).opening();
  const [gameLog, heard] = [useGameLog(), []];
  gameLog.onLive((event) => heard.push(event));
  gameLog.restart(unseen, landEffects);
  expect(gameLog.turn).toEqual(unseen.slice(unseen.findLastIndex(({ type }) => type === 'turn')));
  gameLog.addUnseen([...unseen, ...unseen]);
  expect(gameLog.entries).toHaveLength(60);
  expect(heard).toEqual([]);
});
