import { expect, test } from 'vitest';
import { replay } from '../../engine/records/record.ts';
import { cases, faultOf } from '../../engine/testing.ts';
import { atOnce } from '../database/slices.ts';
import { CRAB, newLiveGame, newPlayer, scratchDatabase } from '../testing.ts';
import { importRecord } from './import.ts';
import { Playback } from './playback.ts';

test.each(['hook', 'land', 'casino'])('any step of %s looks as it did in play', (game) => {
  const { record } = cases(game).at(-1);
  const db = scratchDatabase();
  const playback = atOnce(Playback.loading(db, importRecord(db, record).id));
  const viewAfter = (count) => replay({ ...record, steps: record.steps.slice(0, count) }).view();
  for (const step of [0, 1, 199, 200, 201, 777, record.steps.length]) {
    expect(playback.sceneAt(step).view).toEqual(viewAfter(step));
  }
  expect(playback.framesAfter(record.steps.length - 1).at(-1).event.type).toBe('over');

  const { timeline } = playback.opening();
  for (const point of [timeline[0], timeline[99], timeline.at(-1)])
    expect(point.scores).toEqual(viewAfter(point.step).scores);
});

test.each(['angler', 'land'])('an unfinished game of %s that counts gives no options and no position', (game) => {
  const db = scratchDatabase();
  const playback = atOnce(Playback.loading(db, newLiveGame(db, game, [newPlayer(db), CRAB]).id));
  expect(faultOf(() => playback.optionsAt(0)).code).toBe('stillPlaying');
  expect(faultOf(() => playback.positionAt(0)).code).toBe('stillPlaying');
});

test('a choice that is tried again shows only that player’s hand, and is graded against the same advice', () => {
  const db = scratchDatabase();
  const playback = atOnce(Playback.loading(db, importRecord(db, cases('angler')[0].record).id));
  expect(atOnce(playback.positionAt(1)).state.view.hands).toEqual([null, playback.sceneAt(1).view.hands[1]]);
  const { options } = playback.optionsAt(1);
  for (const { step, grade } of options)
    expect(playback.optionsAt(1, step).graded).toMatchObject({ grade, best: { step: options[0].step } });
  expect(faultOf(() => playback.optionsAt(1, { kind: 'quit', seat: 1 })).code).toBe('badCall');
});
