import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { winInterval } from '../../engine/records/arena.ts';
import { cli, scratchFolder } from '../testing.ts';

const jsonLines = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

test.each(['land', 'casino'])('a match of %s is the same with or without records, which bear it out', (game) => {
  const file = join(scratchFolder(), 'games.jsonl');
  const match = (...more) =>
    JSON.parse(cli(['arena', game, 'steady', 'random', '--games', '40', '--seed', '1', '--json', ...more]).stdout);
  const { games, wins } = match();
  expect(match('--records', file)).toMatchObject({ games: 40, wins });

  const records = jsonLines(readFileSync(file, 'utf8'));
  expect(records.map(({ players }) => players[0])).toEqual(
    Array.from({ length: games }, (_, index) => ['steady', 'random'][index % 2]),
  );
  const winners = jsonLines(cli(['replay', file]).stdout).map(({ winner }, index) => records[index].players[winner]);
  expect(['steady', 'random'].map((bot) => winners.filter((name) => name === bot).length)).toEqual(wins);
});

test.each([
  [50, 100, 0.4038, 0.5962],
  [0, 10, 0, 0.2775],
])('%i wins of %i has the interval %f to %f', (wins, games, low, high) => {
  expect(winInterval(wins, games)).toEqual([expect.closeTo(low, 4), expect.closeTo(high, 4)]);
});

test('in game i of n bots, seat s has bot (s + i) mod n, and the wins keep the order named', () => {
  const file = join(scratchFolder(), 'games.jsonl');
  const bots = ['miser', 'timely', 'random'];
  const { wins } = JSON.parse(
    cli(['arena', 'land', ...bots, '--quick', '--games', '12', '--seed', '1', '--json', '--records', file]).stdout,
  );
  const lines = (text) =>
    text
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  const records = lines(readFileSync(file, 'utf8'));
  expect(records[1]).toMatchObject({
    players: ['timely', 'random', 'miser'],
    houseRules: { rounds: 50, landCounts: true },
  });
  const victors = lines(cli(['replay', file]).stdout).map(({ winner }, index) => records[index].players[winner]);
  expect(wins).toEqual(bots.map((bot) => victors.filter((victor) => victor === bot).length));
});

test('the Otter is a bot for `arena` and `play`, within the range of the table', () => {
  const { wins } = JSON.parse(
    cli(['arena', 'quayside', 'otter-1640', 'random', '--games', '6', '--seed', '1', '--json']).stdout,
  );
  expect(wins[0]).toBeGreaterThan(wins[1]);
  expect(cli(['play', 'land', '--quick', '--opponent', 'otter-1640'], 'n\n'.repeat(200)).status).toBe(0);
  const refused = cli(['play', 'angler', '--opponent', 'otter-900']);
  expect([refused.status > 0, refused.stdout]).toEqual([true, '']);
  expect(refused.stderr).toMatch(/ratings from 14\d\d to 2019/);
});
