import { expect, test } from 'vitest';
import { chancesToWin, mean, meanChances } from '../../../coach/chances.ts';
import { optionsAt } from '../../../coach/options.ts';
import { FACES } from '../../../core/step.ts';
import { arenaGame, playBotGame } from '../../../records/arena.ts';
import { replay } from '../../../records/record.ts';
import { review } from '../../../records/review.ts';
import { table } from '../testing.ts';
import { newSheet } from './dice.ts';
import { quaysideEvaluator } from './evaluator.ts';
import { treeFor } from './model.ts';
import { facts } from './facts.ts';
import { prospectOf } from './prospects.ts';
import { explain } from './reasons.ts';
import { chancesIn } from './search.ts';

function after(game, kind, face) {
  const copy = game.clone();
  copy.apply({ kind, face });
  return copy;
}

/** Plays the real game out in every way for the chances. Of equal moves, the coach's first candidate is taken. */
function playedOut(game) {
  const { prompt } = game;
  if (prompt.kind === 'over') return game.names.map((_, seat) => Number(seat === prompt.winner));
  if (prompt.kind === 'roll') return meanChances(FACES.map((face) => playedOut(after(game, 'roll', face))));
  return quaysideEvaluator
    .candidates(prompt, game.view())
    .map(({ face }) => playedOut(after(game, 'take', face)))
    .reduce((best, chances) => (chances[prompt.seat] > best[prompt.seat] + 1e-12 ? chances : best));
}

test.each([
  [2, undefined],
  [3, undefined],
  [2, { buyOuts: true }],
  [3, { buyOuts: true }],
])('with %i seats and %j, the last round is exact', (seats, rules) => {
  const open = [];
  for (let seed = 0; open.length < 3; seed++) {
    const { record } = playBotGame('quayside', Array(seats).fill('keen'), `exact ${seed}`, rules);
    replay(record, {
      beforeStep(_step, game) {
        if (game.position.turnsLeft !== seats || !game.prompt.opensTurn) return;
        const chances = chancesToWin(quaysideEvaluator, game);
        if (Math.max(...chances) < 1) open.push([chances, playedOut(game)]);
      },
    });
  }
  for (const [said, real] of open) expect(said).toEqual(real.map((chance) => expect.closeTo(chance, 10)));
});

test('the last player needs a 6 for the lap’s pay, and then another to clear a street', () => {
  const game = table('+aaaaa.', [1, 2, 3, 4], { round: 20, coins: [0, 24], squares: [14, 22] });
  expect(chancesToWin(quaysideEvaluator, game)[1]).toBeCloseTo(1 / 36, 12);
});

test('a die is weighed as the mean, over the new face, of the turn that follows', () => {
  const game = table('+aa.b..+.bB', [1, 3, 5, 5], { round: 6, squares: [0, 8] });
  const steps = quaysideEvaluator.candidates(game.prompt, game.view());
  const real = steps.map(({ face }) => chancesToWin(quaysideEvaluator, after(game, 'take', face))[0]);
  const weighed = quaysideEvaluator.weigh(game.prompt, game.view(), steps).map(([chance]) => chance);
  expect(weighed).toEqual(real.map((chance) => expect.closeTo(chance, 10)));
});

test('the tree comes to the exact chances as its limit falls', () => {
  const { position } = table('+aa.b.b+.bB.a.+a.a.b.', [1, 3, 5, 5], {
    round: 19,
    coins: [12, 14],
    squares: [0, 8],
    buyOuts: true,
  });
  const tree = treeFor(position);
  const errorAt = (limit) => {
    const chancesOf = (byFace) => chancesIn(tree.search.backUp(position, byFace, newSheet(2)), [1, 3, 5])[0];
    const exact = chancesOf(tree.search.afterEachFace(position, Infinity));
    return Math.abs(chancesOf(tree.afterEachFace(position, [1, 3, 5], limit)) - exact);
  };
  expect(errorAt(0.05)).toBeGreaterThan(1e-6);
  expect(errorAt(1e-7)).toBeLessThan(1e-9);
});

test('the graph shows the chance of the best option, as the hint does', () => {
  const { chances, choices } = review(playBotGame('quayside', ['keen', 'keen'], 'graph').record);
  const open = choices.filter(
    ({ best, step }) => Math.abs(best.chance - 0.5) < 0.45 && chances.some((turn) => turn.step === step),
  );
  expect(open.length).toBeGreaterThan(10);
  for (const { step, best } of open) expect(chances.find((turn) => turn.step === step).seats).toEqual(best.chances);
});

test.each([
  [
    'a house in the middle of a long street',
    '+aaaaa.',
    [1, 3, 3, 3],
    3,
    { code: 'guardsStreet', params: { loss: 17, count: 9 } },
  ],
  [
    'the plot that cuts a street in two',
    '+bbbbb.',
    [3, 6, 6, 6],
    3,
    { code: 'buysIt', params: { toll: 5, gain: 1, loss: 17, swing: 8 } },
  ],
])('with buy-outs, the coach says what is gained by %s', (_, board, dice, face, reason) => {
  const coins = board.includes('a') ? [8, 30] : [30, 8];
  const game = table(board, dice, { round: 15, coins, squares: [0, 14], buyOuts: true });
  const faces = [face, dice.find((other) => other !== face)];
  expect(explain(...faces.map((each) => prospectOf(game.position, dice, each)))).toMatchObject(reason);
});

test('with buy-outs, the hint builds on the plot that the dice would let the other buy', () => {
  const game = table('+aaaaa.', [3, 4, 4, 4], { round: 20, coins: [8, 30], squares: [0, 27], buyOuts: true });
  const [advised, other] = optionsAt(quaysideEvaluator, game, game.prompt).options;
  expect([advised.facts[0], other.grade]).toEqual([{ code: 'guardsPoints', params: { count: 17 } }, 'blunder']);
});

test('the hint joins two streets, and says so', () => {
  const game = table('+aa.aa.', [1, 3, 6, 6], { round: 8, squares: [0, 14] });
  expect(optionsAt(quaysideEvaluator, game, game.prompt)).toMatchObject({
    options: [{ step: { face: 3 }, facts: [{ params: { gain: 17, count: 5 } }, {}, {}] }, {}, {}],
    reason: { code: 'makesStreet', params: { face: 3, otherFace: 6, gain: 17, street: 5 } },
  });
});

test.each([2, 4])('with %i seats, chances add up to 1, the parts make each swing, and drift is small', (seats) => {
  const drifts = Array.from({ length: 24 / seats }, (_, index) => {
    const { chances, players } = review(arenaGame('quayside', Array(seats).fill('keen'), 'parts', index).record);
    for (const turn of chances) expect(mean(turn.seats) * seats).toBeCloseTo(1, 10);
    players.forEach(({ net }, seat) =>
      expect(net.luck + net.skill + net.drift).toBeCloseTo(chances.at(-1).seats[seat] - chances[0].seats[seat], 10),
    );
    return Math.abs(players[0].net.drift);
  });
  expect(mean(drifts)).toBeLessThan(0.3);
});

test.each([
  ['stays alone', 2, true],
  ['is joined to a street', 4, false],
])('a house is said to guard only a plot that would be exposed: one that %s', (_, other, isSaid) => {
  const game = table('+....a.', [other, 5, 5, 5], { round: 20, coins: [10, 10], squares: [0, 14] });
  const [better, worse] = [5, other].map((face) => prospectOf(game.position, game.dice, face));
  expect(explain(better, worse)?.code === 'guardsPlot').toBe(isSaid);
});

test('a ferry is not called free when every die that is left leads to a toll', () => {
  const game = table('+......+...bbb', [4, 5, 5, 6], { squares: [2, 16] });
  expect(facts(prospectOf(game.position, game.dice, 5)).at(-1)).toMatchObject({
    code: 'thenTolls',
    params: { toll: 3 },
  });
});

test('a street is not called free of toll for one who has no coins to pay it', () => {
  const game = table('+bbb', [2, 5, 5, 5], { coins: [0, 9] });
  const codes = [2, 5].map((face) => facts(prospectOf(game.position, game.dice, face)).at(-1).code);
  expect(codes).toEqual(['unpaidToll', 'coinsInToll']);
});
