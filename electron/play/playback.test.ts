import { expect, test } from 'vitest';
import { replay } from '../../engine/records/record.ts';
import { cases } from '../../engine/testing.ts';
import { loadGame } from '../database/load-game.ts';
import { scratchDatabase } from '../testing.ts';
import { importRecord } from './import.ts';
import { Playback } from './playback.ts';

test.each(['hook', 'land', 'casino'])('any step of %s looks as it did in play', (game) => {
  const { record } = cases(game).at(-1);
  const db = scratchDatabase();
  const playback = new Playback(loadGame(db, importRecord(db, record).id));
  const viewAfter = (count) => replay({ ...record, steps: record.steps.slice(0, count) }).view();
  for (const step of [0, 1, 199, 200, 201, 777, record.steps.length]) {
    expect(playback.sceneAt(step).view).toEqual(viewAfter(step));
  }
  expect(playback.framesAfter(record.steps.length - 1).at(-1).event.type).toBe('over');

  const { timeline } = playback.opening();
  for (const point of [timeline[0], timeline[99], timeline.at(-1)])
    expect(point.scores).toEqual(viewAfter(point.step).scores);
});
