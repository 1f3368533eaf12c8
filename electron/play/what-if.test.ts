import { expect, test } from 'vitest';
import { askBot } from '../../engine/core/bot.ts';
import { isChoice } from '../../engine/core/prompt.ts';
import { SeededRandom } from '../../engine/core/random.ts';
import { formatStep } from '../../engine/core/step.ts';
import { runTurns } from '../../engine/core/turns.ts';
import { GAMES } from '../../engine/games/index.ts';
import { findBot, playBotGame } from '../../engine/records/arena.ts';
import { replay } from '../../engine/records/record.ts';
import { review } from '../../engine/records/review.ts';
import { faultOf } from '../../engine/testing.ts';
import { atOnce } from '../database/slices.ts';
import { CRAB, newLiveGame, newPlayer, playThrough, scratchDatabase } from '../testing.ts';
import { importRecord } from './import.ts';
import { storeRecord } from './new-game.ts';
import { Playback } from './playback.ts';

const open = (db, id) => atOnce(Playback.loading(db, id));
const imported = (record, db = scratchDatabase()) => open(db, importRecord(db, record).id);
const gameOf = (game, houseRules, seats = 2) =>
  playBotGame(game, Array(seats).fill('random'), 'what if', houseRules).record;
const choiceAfter = (record, least) => review(record).choices.find(({ step }) => step >= least).step;

/** Keeps a record's first steps, and ends the game with other dice and other choices, and no seed. */
function endedOtherwise(record, kept) {
  const steps = record.steps.slice(0, kept);
  const [game, random] = [replay({ ...record, steps }), new SeededRandom('otherwise')];
  runTurns(game, {
    random,
    choose: (choice) => askBot(findBot(record.game, 'random'), choice, game, random),
    take: (step) => (steps.push(formatStep(game.notation, step)), game.apply(step)),
  });
  return { ...record, steps, seed: undefined, seedSha256: undefined };
}

/** Explores by the advice and by threes, and returns all that the page would be sent on the way. */
function explored(playback, step, length = 6) {
  const [moves, sent] = [[], []];
  for (let over = false; moves.length < length && !over;) {
    const exploration = playback.explore(step, moves);
    const [table, advice] = [exploration.table(), exploration.advice()];
    sent.push({ table, advice });
    over = table.state.next === 'end';
    moves.push(advice.options?.options[0].step ?? advice.throws?.[2].step);
  }
  return sent;
}

const allAt = (playback, step) => [atOnce(playback.linesAt(step)), explored(playback, step)];

test.each([1, 8, 21, 36, 38, 39])('lines and exploring at step %i of Angler ignore the hidden cards', (step) => {
  const record = gameOf('angler');
  // The other player's newest card has not been played yet, so it can change places with the stock.
  const { deck } = record.setup;
  const hidden = 12 + step - 1;
  const setup = { deck: [...deck.slice(0, hidden), ...deck.slice(hidden + 1), deck[hidden]] };
  const twin = endedOtherwise({ ...record, setup }, step + 1);
  const [one, other] = [imported(record), imported(twin)];
  expect(one.sceneAt(step).view.hands).not.toEqual(other.sceneAt(step).view.hands);
  expect(allAt(other, step)).toEqual(allAt(one, step));

  const [{ lines }, tables] = allAt(one, step);
  for (const { view } of lines.flatMap(({ ways }) => ways.flatMap(({ scenes }) => scenes)))
    expect(view.hands[1 - (step % 2)]).toBeNull();
  for (const { view } of tables.map(({ table }) => table.state)) expect(view.hands[1 - view.mover]).toBeNull();
});

test.each([['quayside', GAMES.quayside.buyOuts, 3], ['land', GAMES.land.quick], ['casino']])(
  'lines and exploring in %s ignore the seed and the dice to come, and store nothing',
  (...table) => {
    const record = gameOf(...table);
    const step = choiceAfter(record, 12);
    const twin = endedOtherwise(record, step + 1);
    expect(twin.steps).not.toEqual(record.steps);
    const db = scratchDatabase();
    const playback = imported(record, db);
    const changes = () => db.sqlite.prepare('SELECT total_changes()').pluck().get();
    const before = changes();
    expect(allAt(playback, step)).toEqual(allAt(imported(twin), step));
    expect(changes()).toBe(before);
  },
);

test('exploring the moves that were played gives the game’s own tables and advice', () => {
  const record = gameOf('quayside');
  const [playback, moves] = [imported(record), []];
  replay(record, { beforeStep: (step) => moves.push(step) });
  for (const count of [1, 2, 7, 8]) {
    const exploration = playback.explore(10, moves.slice(10, 10 + count));
    const { state, frames } = exploration.table();
    expect(state.view).toEqual(playback.sceneAt(10 + count).view);
    expect(frames).toEqual(playback.framesAfter(9 + count));
    expect(state.next).toBe(isChoice(state.prompt) ? 'choice' : 'face');
    const { options, throws } = exploration.advice();
    expect(options?.options[0].chance).toBe(playback.optionsAt(10 + count)?.options[0].chance);
    expect(throws?.length).toBe(options ? undefined : 6);
  }
  expect(faultOf(() => playback.explore(10, [{ kind: 'roll', face: 3 }])).code).toBe('step');
  expect(faultOf(() => playback.explore(11, [{ kind: 'roll', face: 7 }])).code).toBe('step');
  expect(playback.explore(10, moves.slice(10)).table().state.next).toBe('end');
});

const refusals = (playback, step) =>
  [() => playback.linesAt(step), () => playback.explore(step, [])].map((ask) => faultOf(ask).code);

test.each(['played', 'daily', 'challenge'])(
  'an unfinished game of origin %s has no lines and no exploring',
  (origin) => {
    const db = scratchDatabase();
    const seats = [
      { name: 'Mei', profileId: newPlayer(db).profileId, computer: null },
      { name: 'Crab', profileId: null, computer: 'crab' },
    ];
    const id = storeRecord(db, { ...gameOf('land'), steps: [] }, seats, origin);
    expect(refusals(open(db, id), 0)).toEqual(['stillPlaying', 'stillPlaying']);
  },
);

test('nor has a table with no coach, a move that was played out, a copied move, or the end', () => {
  const refused = ['badCall', 'badCall'];
  for (const record of [gameOf('hook'), gameOf('angler', undefined, 3), gameOf('casino', { evenMoney: true })])
    expect(refusals(imported(record), 1)).toEqual(refused);

  const db = scratchDatabase();
  const live = newLiveGame(db, 'angler', [newPlayer(db), CRAB]);
  let state = playThrough(live, 1);
  while (!(state.offersPlayOut && state.next === 'choice')) state = playThrough(live, 1);
  live.act(state.revision, { kind: 'playOut' });
  const { revision: end } = playThrough(live);
  const playback = open(db, live.id);
  expect(refusals(playback, state.revision)).toEqual(refused);
  expect(refusals(playback, end)).toEqual(refused);
  for (const graded of [state.revision - 2, state.revision + 1])
    expect(allAt(playback, graded)[0].lines[0].role).toBe('advised');

  db.sqlite.prepare('UPDATE games SET copied_steps = 4').run();
  expect(refusals(open(db, live.id), 3)).toEqual(refused);
  expect(atOnce(open(db, live.id).linesAt(4)).seat).toBe(0);
});

test('a move that is tried takes the place of the one played', () => {
  const playback = imported(gameOf('quayside'));
  const [advised, other] = playback.optionsAt(4).options.map(({ step }) => step);
  const rolesAfter = (tried) => atOnce(playback.linesAt(4, tried)).lines.map(({ role }) => role);
  expect([rolesAfter(other), rolesAfter(advised)]).toEqual([
    ['advised', 'tried'],
    ['advised', 'other'],
  ]);
});

test('a choice’s results run to the end of its turn, whichever page they are asked for in', () => {
  const record = gameOf('land');
  const playback = imported(record);
  const all = playback.resultsOf(0, 199);
  const choices = review(record).choices.filter(({ step }) => step < 200);
  expect(Object.keys(all).map(Number)).toEqual(choices.map(({ step }) => step));
  for (const { step, seat, question } of choices) {
    expect(playback.resultsOf(step, step)).toEqual({ [step]: all[step] });
    const types = all[step].map(({ type }) => type);
    expect(types.includes('moved')).toBe(question === 'two-dice');
    expect(all[step].filter((event) => event.reason === 'fixedCost' || event.type === 'turn')).toEqual([]);
    expect(all[step][0].seat).toBe(seat);
  }
});
