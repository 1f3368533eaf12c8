import { expect, test } from 'vitest';
import { faultOf } from '../../engine/testing.ts';
import { discardGame } from '../database/games.ts';
import { usualSwitches } from '../database/help.ts';
import { gameSummary, history, opponentsMet } from '../database/history.ts';
import { loadGame } from '../database/load-game.ts';
import { atOnce } from '../database/slices.ts';
import {
  answering,
  countsFor,
  CRAB,
  newLiveGame,
  newPlayer,
  playThrough,
  reopen,
  scratchDatabase,
} from '../testing.ts';
import { profileSeat } from './new-game.ts';
import { createRematch, nextInMatch } from './next-game.ts';
import { Playback } from './playback.ts';
import { playOnFrom, undo } from './practice.ts';

const [ON, OFF] = [true, false].map((on) => ({ winBar: on, blunderWarning: on }));
const TWO_DICE = answering('two-dice', true).step;
const helpIn = (db, id) => loadGame(db, id).helpedFrom;

function household() {
  const db = scratchDatabase();
  return [db, newPlayer(db, 'Ada'), newPlayer(db, 'Bo')];
}

/** Makes the calls that the page makes for a seat whose switches are on. */
const consult = (live) => [live.coach.chance(), live.coach.blunderIn(TWO_DICE)];

test('a switch reaches only the game whose set-up showed it, and no rematch, next game or older game', () => {
  const [db, ada, bo] = household();
  const waiting = [ada, bo].map((player) => newLiveGame(db, 'land', [player, CRAB]).id);
  const live = newLiveGame(db, 'land', [{ ...bo, switches: ON }, ada], 'test', { winsNeeded: 2 });
  expect([usualSwitches(db), helpIn(db, live.id)]).toEqual([{ 2: ON }, [null, null]]);
  expect(consult(live)[0]).toHaveLength(2);
  expect(helpIn(db, live.id)).toEqual([0, null]);
  live.act(0, { kind: 'quit', seat: 0 });

  for (const id of [...waiting, createRematch(db, live.id), nextInMatch(db, live.id)]) {
    const other = reopen(db, id);
    expect([other.opening().saved.switches, consult(other)]).toEqual([
      [OFF, OFF],
      [null, null],
    ]);
    expect(helpIn(db, id)).toEqual([null, null]);
  }
});

test('a switch follows its player through the draw for seats, and is not taken to a table without a coach', () => {
  const [db, ada, bo] = household();
  for (const seed of 'abcdef') {
    const { saved } = newLiveGame(db, 'land', [{ ...ada, switches: ON }, bo], seed, { drawSeating: true }).opening();
    expect(saved.switches).toEqual(saved.seats.map(({ name }) => (name === 'Ada' ? ON : OFF)));
  }
  const live = newLiveGame(db, 'land', [{ ...ada, switches: ON }, bo, CRAB]);
  expect(live.opening().saved.switches).toEqual([OFF, OFF, OFF]);
  expect(faultOf(() => live.coach.switch(0, ON)).code).toBe('badCall');
});

test('help belongs to the seat that asked, from that step on, and its cost is known beforehand', () => {
  const [db, ada, bo] = household();
  const live = newLiveGame(db, 'quayside', [ada, bo], 'test', { isFriendly: false });
  const costs = () => countsFor(db, live.id).seats.map(({ helpCosts }) => helpCosts);
  live.coach.switch(1, { winBar: true });
  expect(playThrough(live, 1).coachSeat).toBe(0);
  expect([live.coach.chance(), costs()]).toEqual([null, [['rating'], ['rating']]]);

  let state;
  while ((state = playThrough(live, 1)).coachSeat !== 1);
  expect(live.coach.chance()).toHaveLength(2);
  playThrough(live, 4);
  live.coach.chance();
  expect([helpIn(db, live.id), costs()]).toEqual([
    [null, state.revision],
    [['rating'], []],
  ]);
});

test('a switch that is put off again before the coach has said anything costs nothing', () => {
  const [db, ada] = household();
  const live = newLiveGame(db, 'land', [ada, CRAB]);
  for (const switches of [ON, OFF]) live.coach.switch(0, switches);
  consult(live);
  expect(countsFor(db, live.id).seats[0]).toMatchObject({ aided: false, helpCosts: ['rating'] });
});

test('a copy inherits its player’s help, even a hint that came after the place where it starts', () => {
  const [db, ada, bo] = household();
  const live = newLiveGame(db, 'land', [ada, CRAB]);
  playThrough(live, 6);
  live.coach.hint();
  const copy = undo(db, live.id);
  expect(helpIn(db, copy)).toEqual([reopen(db, copy).opening().state.revision, null]);
  const playOn = ({ profileId }) => helpIn(db, playOnFrom(db, live.id, 0, { player: profileSeat(db, profileId) }));
  expect([ada, bo].map(playOn)).toEqual([
    [0, null],
    [null, null],
  ]);
});

test('a match keeps one order of names, and each player’s help, as its seats go round', () => {
  const [db, ada, bo] = household();
  const first = newLiveGame(db, 'quayside', [ada, CRAB, bo], 'test', { winsNeeded: 3 });
  playThrough(first, 1);
  first.coach.hint();
  playThrough(reopen(db, first.id));
  playThrough(reopen(db, nextInMatch(db, first.id)));
  nextInMatch(db, first.id);
  const [{ seats, match }] = history(db, { profileId: 1 }).games;
  const names = seats.map(({ name }) => name);
  expect([names, names[match.firstSeat], match.helped]).toEqual([['Bo', 'Ada', 'Crab'], 'Ada', [false, true, false]]);
});

test.each([
  ['finished', (db, id) => playThrough(reopen(db, id))],
  ['discarded', discardGame],
])('an undone game of Angler shows its hands and grades once its copy is %s, and not before', (_, end) => {
  const [db, ada] = household();
  const live = newLiveGame(db, 'angler', [ada, CRAB]);
  playThrough(live, 20);
  const copy = undo(db, undo(db, live.id));
  const board = () => atOnce(Playback.loading(db, live.id));
  expect([gameSummary(db, copy).copiedFrom, board().sceneAt(9).view.hands]).toEqual([live.id, [null, null]]);
  expect(faultOf(() => board().optionsAt(0)).code).toBe('stillPlaying');
  end(db, copy);
  expect([board().sceneAt(9).view.hands[1].length, board().optionsAt(0).graded.seat]).toEqual([4, 0]);
});

test('the filter offers exactly the opponents that History can find, in games of any kind', () => {
  const [db, ada, bo] = household();
  newLiveGame(db, 'angler', [ada, { ...CRAB, opponent: 'heron' }], 'unused', { seed: 'practice' });
  newLiveGame(db, 'land', [bo, ada, { kind: 'guest', name: 'Cy' }]);
  newLiveGame(db, 'land', [bo, CRAB]);
  expect(opponentsMet(db, 1)).toEqual(['computer:heron', 'profile:2', 'guest']);
  for (const opponent of opponentsMet(db, 1)) expect(history(db, { profileId: 1, opponent }).games).toHaveLength(1);
});
