import { expect, test } from 'vitest';
import { playBotGame } from '../../engine/records/arena.ts';
import { cases } from '../../engine/testing.ts';
import { cli, scratchFile } from '../testing.ts';

const [hook, casino] = ['hook', 'casino'].map((game) => playBotGame(game, ['random', 'random'], 'golden').record);
const run = (command, record, ...flags) => cli([command, scratchFile('game.json', record), ...flags]);

test('review prints the same as text and as JSON', () => {
  const { record } = cases('casino')[0];
  const [worst] = JSON.parse(run('review', record, '--json').stdout).players[0].costliest;
  expect(worst).toMatchObject({ step: 4, played: { step: 'bet 4960 high' } });
  expect(run('review', record).stdout).toContain(
    `step 5: "bet 4960 high" (${(100 * worst.played.chance).toFixed(1)}%), ${worst.grade}`,
  );
  expect(run('review', hook).stdout).toContain('This game has no choices');
});

test('review prints each player’s lesson, or null', () => {
  const { record } = playBotGame('casino', ['simple', 'expert'], 'golden');
  const [lesson, none] = JSON.parse(run('review', record, '--json').stdout).players.map((player) => player.lesson);
  expect([lesson.question, none]).toEqual(['bet', null]);
  expect(run('review', record).stdout.match(/Lesson: .*/g)).toEqual([
    expect.stringMatching(
      `You bet too little ${lesson.count} times: .* gave away ${Math.round(100 * lesson.loss)}% in chance to win.`,
    ),
  ]);
});

test('an honest game is verified', () => {
  const dice = casino.steps.filter((step) => step.startsWith('roll')).length;
  expect(run('verify', casino)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(`Dice: ${dice}. Prices: 34.`),
  });
  expect(run('verify', hook).stdout).toContain('Cards: 52.');
});

test.each([
  [
    { ...casino, steps: casino.steps.with(0, 'roll 6') },
    'Die 1, at step 1, was altered: it is 6, but the seed gives 5',
  ],
  [
    { ...casino, setup: { prices: casino.setup.prices.with(2, 10) } },
    'square 2 was altered: it is 10, but the seed gives 180',
  ],
  [{ ...hook, setup: { deck: hook.setup.deck.with(1, '6').with(2, '8') } }, 'Card 2 of the deck was altered'],
  [{ ...casino, seed: 'other' }, 'does not match its hash'],
  [{ ...casino, seed: undefined }, 'has no seed'],
])('verify names the first thing that is wrong (%#)', (record, cause) => {
  expect(run('verify', record)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining(cause) });
});

test('in JSON, every step is written as in a record', () => {
  const { record } = playBotGame('casino', ['simple', 'expert'], 'golden');
  const { choices, players } = JSON.parse(run('review', record, '--json').stdout);
  const { rule, played, best } = choices.find((choice) => choice.rule);
  expect([rule.step, played.step, best.step]).toEqual(Array(3).fill(expect.stringMatching(/^(bet|buy) /)));
  expect(players[0].lesson.steps[0]).toBeTypeOf('number');
});

test('in JSON, every choice has the chance after its step and the code of a reason', () => {
  const { record } = playBotGame('quayside', ['random', 'random'], 'golden');
  const { choices } = JSON.parse(run('review', record, '--json').stdout);
  expect(choices.filter(({ played, reason }) => !(played.chance >= 0 && reason.code))).toEqual([]);
  expect(choices.map(({ reason }) => reason.code)).toContain('plotsToCome');
});
