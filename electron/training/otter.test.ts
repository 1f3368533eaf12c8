import { expect, test } from 'vitest';
import { askBot } from '../../engine/core/bot.ts';
import { isChoice } from '../../engine/core/prompt.ts';
import { SeededRandom } from '../../engine/core/random.ts';
import { GAMES } from '../../engine/games/index.ts';
import { findBot } from '../../engine/records/arena.ts';
import { readChallenge } from '../../engine/records/challenge.ts';
import { readRecord } from '../../engine/records/read-record.ts';
import { replay, writeRecord } from '../../engine/records/record.ts';
import { faultOf } from '../../engine/testing.ts';
import { gameSummary, opponentsMet } from '../database/history.ts';
import { loadGame } from '../database/load-game.ts';
import { importRecord } from '../play/import.ts';
import { profileSeat, startGame } from '../play/new-game.ts';
import { createRematch, nextInMatch } from '../play/next-game.ts';
import { playOnFrom, undo } from '../play/practice.ts';
import {
  countsFor,
  CRAB,
  NAMES,
  newLiveGame,
  newPlayer,
  newReviewQueue,
  playThrough,
  reopen,
  scratchDatabase,
  storeBotGame,
} from '../testing.ts';
import { challengeCode, startChallenge } from './challenge.ts';
import { otterForNewGame, otterForRematch, otterOffer } from './otter.ts';
import { currentRatings } from './ratings.ts';

const OTTER = { kind: 'computer', name: 'Otter', opponent: 'otter' };
const SEED = 'ab'.repeat(16);
const { crab } = GAMES.quayside.play.evaluator({}, 2).ratingScale.characters;

const otterIn = (db, id) => loadGame(db, id).record.computers.find(Boolean);
const ratingOf = async (db, profileId) => (await currentRatings(db, newReviewQueue(db), profileId)).known[0].rating;

function start(db, seats, options) {
  const request = { game: 'quayside', seats, drawSeating: false, ...options };
  return startGame(db, request, SEED, otterForNewGame(db, request));
}

test('the Otter takes a newcomer’s rating, then the player’s own, and the mean of several', async () => {
  const db = scratchDatabase();
  const [mei, bo] = [newPlayer(db), newPlayer(db, 'Bo')];
  const offer = (profileIds, table) => otterOffer(db, { game: 'quayside', seatCount: 2, ...table }, profileIds);
  for (const profileIds of [[], [1]]) expect(offer(profileIds)).toMatchObject({ rating: crab, basis: 'newcomer' });

  storeBotGame(db, 'quayside', ['planner', 'greedy'], 'a');
  const own = await ratingOf(db, 1);
  expect(offer([1])).toMatchObject({ rating: own, basis: 'own' });
  expect(otterIn(db, start(db, [mei, OTTER]))).toBe(`otter-${own}`);
  expect(offer([1, 2], { seatCount: 3 })).toMatchObject({ rating: own, basis: 'shared' });
  expect(offer([1], { houseRules: { buyOuts: true } }).basis).toBe('newcomer');

  playThrough(newLiveGame(db, 'quayside', [bo, CRAB]));
  const mean = Math.round((own + (await ratingOf(db, 2))) / 2);
  expect(otterIn(db, start(db, [mei, OTTER, bo]))).toBe(`otter-${mean}`);
});

test('it keeps its rating through a match, and only one that follows takes a new one for a rematch', async () => {
  const db = scratchDatabase();
  const mei = newPlayer(db);
  const [following, set] = [OTTER, { ...OTTER, strength: 1640 }].map((otter) =>
    start(db, [mei, otter], { winsNeeded: 2 }),
  );
  for (const id of [following, set]) playThrough(reopen(db, id));
  const own = await ratingOf(db, 1);
  expect(own).not.toBe(crab);
  expect(otterIn(db, nextInMatch(db, following))).toBe(`otter-${crab}`);
  const rematches = [following, set].map((id) => createRematch(db, id, otterForRematch(db, id)));
  expect(rematches.map((id) => otterIn(db, id))).toEqual([`otter-${own}`, 'otter-1640']);
  expect(rematches.map((id) => gameSummary(db, id).seats[0].follows)).toEqual([true, undefined]);
  expect(opponentsMet(db, 1)).toEqual(['computer:otter']);
});

test('a resumed game has the moves of the bot that its record names, and every copy keeps that bot', async () => {
  const db = scratchDatabase();
  const id = start(db, [newPlayer(db), { ...OTTER, strength: 1640 }]);
  playThrough(reopen(db, id), 6);
  playThrough(reopen(db, id));
  const { record } = loadGame(db, id);
  const [played, expected] = [[], []];
  replay(record, {
    beforeStep(step, game) {
      if (!isChoice(game.prompt) || game.prompt.seat !== 1) return;
      played.push(step);
      expected.push(askBot(findBot('quayside', 'otter-1640'), game.prompt, game, new SeededRandom(SEED)));
    },
  });
  expect([played.length > 10, played]).toEqual([true, expected]);

  const imported = importRecord(db, readRecord(writeRecord(record, true))).id;
  const newcomers = { player: profileSeat(db, 1), expert: { name: 'Octopus', profileId: null, computer: 'octopus' } };
  const challenge = readChallenge(await challengeCode(db, newReviewQueue(db), id, 1));
  const copies = [
    imported,
    undo(db, id),
    playOnFrom(db, imported, 4, newcomers),
    startChallenge(db, challenge, 1, NAMES),
  ];
  expect(copies.map((copy) => otterIn(db, copy))).toEqual(Array(4).fill('otter-1640'));
  playThrough(reopen(db, copies[3]));
  expect(loadGame(db, copies[3]).record.steps).toEqual(record.steps);
});

test('a game against the Otter is rated, and the coach’s help costs no mark', () => {
  const db = scratchDatabase();
  expect(countsFor(db, start(db, [newPlayer(db), OTTER])).seats[0]).toMatchObject({
    rated: true,
    helpCosts: ['rating'],
  });
});

test('a table without a coach has no Otter, and a rating out of range is refused', () => {
  const db = scratchDatabase();
  const mei = newPlayer(db);
  expect(otterOffer(db, { game: 'angler', seatCount: 3 }, [1])).toBeNull();
  expect(faultOf(() => start(db, [mei, OTTER, CRAB], { game: 'angler' })).code).toBe('otterNeedsCoach');
  expect(faultOf(() => start(db, [mei, { ...OTTER, strength: 2500 }])).code).toBe('otterRange');
});
