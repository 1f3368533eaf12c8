import { expect, test } from 'vitest';
import { askBot } from '../../engine/core/bot.ts';
import { isChoice } from '../../engine/core/prompt.ts';
import { SeededRandom } from '../../engine/core/random.ts';
import { findBot } from '../../engine/records/arena.ts';
import { readChallenge } from '../../engine/records/challenge.ts';
import { readRecord } from '../../engine/records/read-record.ts';
import { replay, writeRecord } from '../../engine/records/record.ts';
import { review } from '../../engine/records/review.ts';
import { faultOf } from '../../engine/testing.ts';
import { gameSummary } from '../database/history.ts';
import { loadGame } from '../database/load-game.ts';
import { loadFindings } from '../database/reviews.ts';
import {
  cli,
  CRAB,
  NAMES,
  newLiveGame,
  newPlayer,
  newReviewQueue,
  reopen,
  scratchDatabase,
  scratchFile,
} from '../testing.ts';
import { challengeCode, challengeResult, startChallenge } from '../training/challenge.ts';
import { playDay, todayFor } from '../training/today.ts';
import { importRecord } from './import.ts';
import { profileSeat } from './new-game.ts';
import { nextInMatch } from './next-game.ts';
import { playOnFrom, undo } from './practice.ts';

const SEED = '00112233445566778899aabbccddeeff';
const PLAY_OUT = { kind: 'playOut' };
const marksIn = (db, id) => gameSummary(db, id).seats.map(({ playedOutFrom }) => playedOutFrom);

function household() {
  const db = scratchDatabase();
  return [db, newPlayer(db, 'Ada'), newPlayer(db, 'Bo')];
}

/** The people play as the bot would until `isDone` or the end. Gives every state on the way. */
function playUntil(live, isDone = () => false, bot = 'random') {
  const states = [live.opening().state];
  for (let [state] = states; state.next !== 'end' && !isDone(state); states.push(state)) {
    const { next, prompt, view, revision } = state;
    const step =
      next === 'choice' &&
      findBot(view.game, bot)(
        prompt,
        () => view,
        (bound) => revision % bound,
      );
    ({ state } = live.act(revision, step ? { kind: 'choose', step } : { kind: next === 'uncover' ? next : 'skip' }));
  }
  return states;
}

/** Has the game played out at the first chance, and gives the state before that and the update after it. */
function playOut(live, bot) {
  const asked = playUntil(live, ({ next, offersPlayOut }) => next === 'choice' && offersPlayOut, bot).at(-1);
  return { asked, ...live.act(asked.revision, PLAY_OUT) };
}

test.each([
  ['quayside', 2, 15],
  ['quayside', 4, 11],
  ['angler', 2, 17],
  ['angler', 4, 9],
])('%s for %i is offered from round %i, and is then finished at once by the greedy bot', (game, count, round) => {
  const [db, ada] = household();
  const rivals = ['A', 'B', 'C'].slice(0, count - 1).map((name) => ({ ...CRAB, name }));
  const live = newLiveGame(db, game, [ada, ...rivals]);
  const early = playUntil(live, ({ next, view }) => next === 'choice' && view.round === round - 1).at(-1);
  expect(faultOf(() => live.act(early.revision, PLAY_OUT)).code).toBe('badCall');

  const { asked, state, frames } = playOut(live);
  expect([asked.view.round, state.next, state.offersPlayOut, frames]).toEqual([round, 'end', false, []]);
  expect(marksIn(db, live.id)).toEqual([asked.revision, ...rivals.map(() => null)]);
  const [played, plain] = [[], []];
  replay(loadGame(db, live.id).record, {
    beforeStep(step, table) {
      if (!isChoice(table.prompt) || table.mover !== 0 || table.stepCount < asked.revision) return;
      played.push(step);
      plain.push(askBot(findBot(game, 'greedy'), table.prompt, table, new SeededRandom('any')));
    },
  });
  expect(played).toEqual(plain);
  expect(played.length).toBeGreaterThan(state.view.round - round);
});

test('no other game offers it, and a late or covered request is ignored', () => {
  const [db, ada, bo] = household();
  const land = newLiveGame(db, 'land', [ada, CRAB], 'test', { houseRules: { rounds: 10 } });
  expect(playUntil(land).filter(({ offersPlayOut }) => offersPlayOut)).toEqual([]);

  const live = newLiveGame(db, 'angler', [ada, bo]);
  const { revision } = playUntil(live, ({ next, offersPlayOut }) => next === 'uncover' && offersPlayOut).at(-1);
  live.act(revision, PLAY_OUT);
  live.act(revision, { kind: 'uncover' });
  live.act(revision - 1, PLAY_OUT);
  expect(marksIn(db, live.id)).toEqual([null, null]);
});

test('a friend plays on alone, also after a restart, takes the screen once, and never sees the other hand', () => {
  const [db, ada, bo] = household();
  const { id } = newLiveGame(db, 'angler', [ada, bo]);
  const { asked, state } = playOut(reopen(db, id));
  expect([state.next, state.prompt.seat, state.view.hands]).toEqual(['uncover', 1, [null, null]]);

  const live = reopen(db, id);
  const states = playUntil(live);
  const waitedFor = (kind) => states.filter(({ next }) => next === kind).map(({ prompt }) => prompt.seat);
  expect([waitedFor('uncover'), waitedFor('choice')]).toEqual([[1], Array(8).fill(1)]);
  expect(states.filter(({ view, coachSeat }) => view.hands[0] || coachSeat === 0)).toEqual([]);
  expect(marksIn(db, id)).toEqual([asked.revision, null]);
  expect(marksIn(db, undo(db, id))).toEqual([asked.revision, null]);
});

test.each(['quayside', 'angler'])(
  'in %s only the earlier moves are graded and rated, and the sums add up',
  async (game) => {
    const [db, ada] = household();
    const live = newLiveGame(db, game, [ada, CRAB]);
    const { asked } = playOut(live);
    const { record } = loadGame(db, live.id);
    const told = review(record);
    const [own, rival] = told.players;
    const [earlier] = review({ ...record, steps: record.steps.slice(0, asked.revision) }).players;
    const { accuracy, grades, lesson, performance, skill } = earlier;
    expect(own).toMatchObject({ accuracy, grades, lesson, performance, skill });
    expect([own.playedOut.step, own.playedOut.round, rival.playedOut]).toEqual([
      asked.revision,
      asked.view.round,
      undefined,
    ]);
    expect(new Set(told.choices.filter(({ step }) => step >= asked.revision).map(({ seat }) => seat))).toEqual(
      new Set([1]),
    );
    expect(own.net.luck + own.net.skill + own.net.drift).toBeCloseTo(told.end - told.start, 9);

    await newReviewQueue(db).catchUp([live.id]);
    expect(loadFindings(db, live.id, ada.profileId)).toMatchObject({ accuracy, ...performance });
  },
);

test('Undo goes back to the question, and a copy from a later move is played by hand', () => {
  const [db, ada] = household();
  const live = newLiveGame(db, 'angler', [ada, CRAB]);
  const { asked } = playOut(live);
  const undone = undo(db, live.id);
  const later = playOnFrom(db, live.id, asked.revision + 2, { player: profileSeat(db, ada.profileId) });
  expect([undone, later].map((id) => reopen(db, id).opening().state)).toMatchObject([
    { next: 'choice', revision: asked.revision },
    { next: 'choice', revision: asked.revision + 2 },
  ]);
  expect([...marksIn(db, undone), ...marksIn(db, later)]).toEqual([null, null, null, null]);
  expect(gameSummary(db, live.id).status).toBe('finished');
});

test('a win stands: it counts in a match, whose next game is played by hand', () => {
  const [db, ada] = household();
  const live = newLiveGame(db, 'angler', [ada, { ...CRAB, opponent: 'minnow' }], 'test', { winsNeeded: 2 });
  playOut(live, 'careful');
  expect(gameSummary(db, live.id).match).toMatchObject({ wins: [1, 0], helped: [false, false] });
  expect(marksIn(db, nextInMatch(db, live.id))).toEqual([null, null]);
});

test('today’s game keeps the streak', () => {
  const [db, { profileId }] = household();
  playOut(reopen(db, playDay(db, profileId, todayFor(db, profileId).day, NAMES)));
  expect(todayFor(db, profileId).streak.days).toBe(1);
});

test('the code says so, and the friend who takes it up is told', async () => {
  const [db, ada, bo] = household();
  const [live, reviews] = [newLiveGame(db, 'angler', [ada, CRAB], SEED), newReviewQueue(db)];
  playOut(live);
  const challenge = readChallenge(await challengeCode(db, reviews, live.id, ada.profileId));
  const id = startChallenge(db, challenge, bo.profileId, NAMES);
  playUntil(reopen(db, id));
  const { toBeat, own } = await challengeResult(db, reviews, id);
  expect([toBeat.playedOut, toBeat.aided, own.playedOut]).toEqual([true, false, undefined]);
});

test('an export keeps the mark for an import and for the command line, and an impossible mark is dropped', () => {
  const [db, ada] = household();
  const live = newLiveGame(db, 'angler', [ada, CRAB]);
  const { asked } = playOut(live);
  const { record } = loadGame(db, live.id);
  const text = writeRecord(record, true);
  expect(JSON.parse(text)).toMatchObject({ version: 1, playedOutFrom: [asked.revision, null] });
  expect(marksIn(db, importRecord(db, readRecord(text)).id)).toEqual([asked.revision, null]);
  expect(cli(['review', scratchFile('game.json', text)]).stdout).toContain('Ada had the game played out from round 17');

  const land = { game: 'land', steps: [], playedOutFrom: [0, null] };
  for (const change of [{ playedOutFrom: [49, null] }, { playedOutFrom: [null, 40] }, { playedOutFrom: 'yes' }, land])
    expect(readRecord(JSON.stringify({ ...record, ...change })).playedOutFrom).toBeUndefined();
});
