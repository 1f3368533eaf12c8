import { expect, test } from 'vitest';
import { faultOf } from '../../engine/testing.ts';
import { loadGame } from '../storage/load-game.ts';
import { profileStatistics } from '../storage/statistics.ts';
import { CRAB, newMatch, newPlayer, playOn, reopen, scratchDatabase } from '../testing.ts';
import { undo } from './practice.ts';

const dice = (db, id) => loadGame(db, id).record.steps.filter((step) => step.startsWith('roll'));

test('undo returns to the last choice with the same dice to come, as practice', () => {
  const db = scratchDatabase();
  const mei = newPlayer(db);
  const match = newMatch(db, 'land', [mei, CRAB]);
  const asked = playOn(match, 12);
  playOn(match, 1);

  const practice = reopen(db, undo(db, match.id));
  expect(practice.opening()).toMatchObject({
    origin: 'practice',
    state: { revision: asked.revision, prompt: asked.prompt },
  });
  practice.act(asked.revision, { kind: 'answer', question: asked.prompt.question, yes: true });
  playOn(practice);
  expect(dice(db, practice.id).slice(0, dice(db, match.id).length)).toEqual(dice(db, match.id));
  expect(profileStatistics(db, mei.profileId)).toMatchObject([{ played: 1, won: 0, abandoned: 1 }]);
});

test('a loss stays a loss after undo', () => {
  const db = scratchDatabase();
  const mei = newPlayer(db);
  const match = newMatch(db, 'land', [mei, CRAB]);
  match.act(playOn(match, 3).revision, { kind: 'quit', seat: 0 });
  playOn(reopen(db, undo(db, match.id)));
  expect(profileStatistics(db, mei.profileId)).toMatchObject([{ played: 1, won: 0, recent: [{ outcome: 'lost' }] }]);
});

test('a match that was undone takes no more steps', () => {
  const db = scratchDatabase();
  const match = newMatch(db, 'land', [newPlayer(db), CRAB]);
  playOn(match, 3);
  undo(db, match.id);
  expect(faultOf(() => playOn(match, 1)).code).toBe('notPlayable');
});
