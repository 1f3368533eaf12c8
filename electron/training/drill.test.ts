import { expect, test, vi } from 'vitest';
import { Advice } from '../../engine/coach/advice.ts';
import { GAMES } from '../../engine/games/index.ts';
import { saveAnswer } from '../database/drills.ts';
import { loadGame } from '../database/load-game.ts';
import {
  answering,
  drillSessionOf,
  NAMES,
  newPlayer,
  newReviewQueue,
  scratchDatabase,
  storeBotGame,
} from '../testing.ts';
import { builtInsOf } from './drill-session.ts';
import { answerDrill, openDrill } from './drill.ts';
import { localDay } from './local-day.ts';
import released from './released-drills.json' with { type: 'json' };

const NOW = new Date(2026, 5, 1, 20).getTime();
const DAY = 86_400_000;
const DECK = { profileId: 1, game: 'casino' };
const NO_BET = { kind: 'answer', question: 'bet', yes: false };

async function afterBettingSmall() {
  const db = scratchDatabase();
  newPlayer(db);
  storeBotGame(db, 'casino', ['simple', 'steady'], 'small');
  await newReviewQueue(db).sweep();
  const [drillKey] = drillSessionOf(db, DECK, localDay(NOW), 'betsSmall');
  const isDue = (days) => drillSessionOf(db, DECK, localDay(NOW, days)).includes(drillKey);
  return { db, drill: { ...DECK, drillKey }, isDue };
}

test('a new profile is offered no drill, and a look-alike shows no hidden card', async () => {
  const db = scratchDatabase();
  newPlayer(db);
  for (const game of ['angler', 'land', 'casino', 'quayside'])
    expect(drillSessionOf(db, { profileId: 1, game }, '2026-06-01')).toEqual([]);
  const drillSet = { profileId: 1, game: 'angler' };
  const session = drillSessionOf(db, drillSet, '2026-06-01', 'spendsJack');
  const { state, unseen, seats } = await openDrill(db, { ...drillSet, drillKey: session[1] }, NAMES);
  const other = 1 - state.view.mover;
  expect([seats[state.view.mover].name, state.view.hands[other]]).toEqual(['Mei', null]);
  expect(unseen.filter(({ type, seat, card }) => type === 'drew' && seat === other && card)).toEqual([]);
});

test('a missed drill comes back the next day, a learned one later and later, and no statistic changes', async () => {
  const { db, drill, isDue } = await afterBettingSmall();
  const statistics = () =>
    ['games', 'steps', 'results', 'totals', 'faces', 'reviews'].map((table) => db.all(`SELECT * FROM ${table}`));
  const before = statistics();
  expect((await openDrill(db, drill, NAMES)).state.prompt).toMatchObject({ question: 'bet', seat: 0 });

  const missed = await answerDrill(db, drill, NO_BET, NOW);
  expect([missed.isRight, missed.days, isDue(0), isDue(1)]).toEqual([false, 1, false, true]);
  const best = missed.choice.best.step;
  const first = await answerDrill(db, drill, best, NOW + DAY);
  const second = await answerDrill(db, drill, best, NOW + (1 + first.days) * DAY);
  expect([first.isRight, first.days > 1, second.days > first.days]).toEqual([true, true, true]);
  expect(await answerDrill(db, drill, { ...best, amount: best.amount + 10, call: 'low' }, NOW)).toMatchObject({
    isRight: true,
  });
  expect(statistics()).toEqual(before);
});

test('a drill that was answered under a clock a year ahead is due once the clock is right', async () => {
  const { db, drill, isDue } = await afterBettingSmall();
  await answerDrill(db, drill, NO_BET, NOW + 365 * DAY);
  expect(isDue(0)).toBe(true);
  await answerDrill(db, drill, NO_BET, NOW);
  expect(isDue(0)).toBe(false);
});

test('the same slip in a later game adds no drill, and makes the old one due', async () => {
  const { db, drill, isDue } = await afterBettingSmall();
  await answerDrill(db, drill, NO_BET, NOW);
  const count = db.all('SELECT * FROM drills').length;
  const gameId = storeBotGame(db, 'casino', ['simple', 'steady'], 'small');
  await newReviewQueue(db).review(gameId, loadGame(db, gameId));
  expect([db.all('SELECT * FROM drills').length, isDue(0)]).toEqual([count, true]);
});

test('a drill outlives its game, and a damaged one is passed over', async () => {
  const { db, drill, isDue } = await afterBettingSmall();
  db.run('DELETE FROM games');
  expect([isDue(0), (await openDrill(db, drill, NAMES)).seats.map(({ name }) => name)]).toEqual([
    true,
    ['Mei', 'Rival'],
  ]);
  db.run(`UPDATE drills SET position = replace(position, 'roll', 'rule')`);
  expect(drillSessionOf(db, DECK, localDay(NOW))).toEqual([]);
});

test.for(['07:50 08:10', '10:50 11:10', '00:10 23:50'])(
  'in Hong Kong, answers at %s are on one day',
  async (times, { onTestFinished }) => {
    vi.stubEnv('TZ', 'Asia/Hong_Kong');
    onTestFinished(() => vi.unstubAllEnvs());
    const { db, drill } = await afterBettingSmall();
    const { prompt, view } = (await openDrill(db, drill, NAMES)).state;
    const best = new Advice(GAMES.casino.play.evaluator({}, 2), prompt, view).best.step;
    const days = [];
    for (const time of times.split(' '))
      days.push((await answerDrill(db, drill, best, Date.parse(`2026-06-01T${time}+08:00`))).days);
    expect(days).toEqual([3, 3]);
  },
);

// A schedule is stored under a seed and a step, so a released drill can neither go nor give its key to another.
test.each(Object.entries(released))(
  'every drill of %s that came with 1.1.0 is still the same position',
  (game, list) => {
    const drills = [...builtInsOf(game).values()].map(({ seed, step, bots, houseRules = {} }) =>
      [seed, step, ...bots, ...Object.keys(houseRules)].join(' '),
    );
    expect(list.split(', ').filter((drill) => !drills.includes(drill))).toEqual([]);
  },
);

test('a retired drill comes back on its day to a profile that has answered it, and to no other', async () => {
  const db = scratchDatabase();
  newPlayer(db);
  const drillSet = { profileId: 1, game: 'quayside' };
  const { seed, step } = GAMES.quayside.play.drills.retired.at(-1);
  const drillKey = `starter ${seed} ${step}`;
  const isAsked = (days) => drillSessionOf(db, drillSet, localDay(NOW, days)).includes(drillKey);
  expect(isAsked(3)).toBe(false);
  saveAnswer(db, drillSet, { drillKey, card: '{}', today: localDay(NOW), dueOn: localDay(NOW, 3) });
  expect([isAsked(2), isAsked(3)]).toEqual([false, true]);
  expect((await openDrill(db, { ...drillSet, drillKey }, NAMES)).state.next).toBe('choice');
});

test('missed look-alikes come back the next day', async () => {
  const db = scratchDatabase();
  newPlayer(db);
  const drillSet = { profileId: 1, game: 'land' };
  const missed = [];
  for (const drillKey of drillSessionOf(db, drillSet, localDay(NOW), 'passesLand')) {
    const { question } = (await openDrill(db, { ...drillSet, drillKey }, NAMES)).state.prompt;
    const { days } = await answerDrill(db, { ...drillSet, drillKey }, answering(question, false).step, NOW);
    if (days === 1) missed.push(drillKey);
  }
  expect(missed.length).toBeGreaterThan(0);
  expect(drillSessionOf(db, drillSet, localDay(NOW))).not.toContain(missed[0]);
  expect(missed).toContain(drillSessionOf(db, drillSet, localDay(NOW, 1))[0]);
});

test('a run of drills on sitting on the J cannot be passed by always playing it', async () => {
  const db = scratchDatabase();
  newPlayer(db);
  const hoarder = ({ seat }, look) => ({
    kind: 'play',
    card: look().hands[seat].toSorted((a, b) => (a === 'J') - (b === 'J'))[0],
  });
  for (const seed of 'abcd') storeBotGame(db, 'angler', [hoarder, 'greedy'], seed);
  await newReviewQueue(db).sweep();
  const drillSet = { profileId: 1, game: 'angler' };
  const results = [];
  for (const drillKey of drillSessionOf(db, drillSet, localDay(NOW), 'hoardsJack')) {
    const { view } = (await openDrill(db, { ...drillSet, drillKey }, NAMES)).state;
    if (view.hands[view.mover].includes('J'))
      results.push((await answerDrill(db, { ...drillSet, drillKey }, { kind: 'play', card: 'J' }, NOW)).isRight);
  }
  expect(results.filter(Boolean).length).toBeGreaterThanOrEqual(3);
  expect(results.filter((isRight) => !isRight).length).toBeGreaterThanOrEqual(3);
});
