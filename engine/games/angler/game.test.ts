import { expect, test } from 'vitest';
import { mean } from '../../coach/chances.ts';
import { optionsAt } from '../../coach/options.ts';
import { askBot } from '../../core/bot.ts';
import { SeededRandom, shuffled } from '../../core/random.ts';
import { arenaGame, playBotGame, winRate } from '../../records/arena.ts';
import { replay } from '../../records/record.ts';
import { review } from '../../records/review.ts';
import { cases, position, sized } from '../../testing.ts';
import { ANGLER_BOTS } from './bots.ts';
import { anglerEvaluator } from './expert/evaluator.ts';

function table(row, hand, otherHand = '3 4 5 6') {
  const game = position('angler');
  [game.row, ...game.hands] = [row, hand, otherHand].map((cards) => (cards ? cards.split(' ') : []));
  return game;
}

test.each([
  ['7 K 7 2', '7', ''],
  ['K J 2', 'J', ''],
  ['', 'J', 'J'],
  ['K 7 2', '7', 'K'],
  ['K 7 2', '9', 'K 7 2 9'],
])('on the row "%s", a %s leaves "%s"', (row, card, left) => {
  const game = table(row, `${card} A A A`);
  game.apply({ kind: 'play', card });
  expect(game.row.join(' ')).toBe(left);
});

test('a hand keeps its order: the earlier of a pair is played, and the drawn card goes last', () => {
  const game = table('K', '9 4 9 5');
  const [top] = game.stock;
  game.apply({ kind: 'play', card: '9' });
  expect(game.hands[0]).toEqual(['4', '9', '5', top]);
});

test('greedy takes the largest catch, and of equals the earliest in the hand', () => {
  const pick = (game) => askBot(ANGLER_BOTS.greedy, game.prompt, game, new SeededRandom('any')).card;
  expect([pick(table('K 7 2', '2 K J 7')), pick(table('K 7 2', '9 3 4 5'))]).toEqual(['K', '9']);
});

test('two deals that look alike to a seat give it the same view, the same events and the same advice', () => {
  const draw = new SeededRandom('alike').draws('setup');
  for (const { record } of cases('angler')) {
    replay(record, {
      beforeStep(step, game) {
        const seat = game.mover;
        const twin = game.clone();
        const hidden = shuffled([...twin.stock, ...twin.hands.filter((_, other) => other !== seat).flat()], draw);
        twin.hands = twin.hands.map((hand, other) => (other === seat ? hand : hidden.splice(0, hand.length)));
        twin.stock = hidden;
        const told = (each) => [
          each.view(seat),
          each.prompt,
          each.preview(seat),
          optionsAt(anglerEvaluator, each, each.prompt),
        ];
        expect(told(twin)).toEqual(told(game));
        const next = (seat + 1) % game.hands.length;
        const drawn = game
          .clone()
          .apply(step)
          .find(({ type }) => type === 'drew');
        if (drawn)
          expect([seat, next, 'onlooker'].map((viewer) => game.seenBy(drawn, viewer).card)).toEqual([
            game.stock[0],
            null,
            null,
          ]);
      },
    });
  }
});

test.each([
  ['careful', 'greedy', 0.6],
  ['expert', 'greedy', 0.78],
])('%s beats %s', (first, second, least) => {
  expect(winRate('angler', [first, second], 'test', first === 'expert' ? sized(80, 300) : 300)).toBeGreaterThan(least);
});

test.each([
  [3, 2],
  [4, 2],
  [4, 3],
])('at a table of %i, the expert does better in seat %i than the Heron does there', (seats, seat) => {
  const [expert, heron] = ['expert', 'careful'].map((bot) => {
    const bots = Array(seats).fill('careful').with(seat, bot);
    const games = Array.from({ length: sized(300, 3000) }, (_, index) => playBotGame('angler', bots, `seats ${index}`));
    return games.filter(({ winner }) => winner === seat).length;
  });
  expect(expert).toBeGreaterThan(heron);
});

test('with the stock gone, the chance is exact: whoever is told that they win, does', () => {
  for (let index = 0; index < sized(8, 30); index++) {
    const { choices, end } = review(arenaGame('angler', ['expert', 'expert'], 'exact', index).record);
    for (const { seat, best } of choices.slice(-8)) expect(best.chance).toBe(seat === 0 ? end : 1 - end);
  }
});

test('a draw’s luck sums to zero over the cards that could have come, and the parts make the swing', () => {
  const { record } = arenaGame('angler', ['greedy', 'random'], 'luck', 0);
  const { deck } = record.setup;
  // Seat 0 draws card 12 of the deck, and seat 1 draws card 13. Seat 0 could as well have drawn any later card.
  const lucks = [12, ...Array.from({ length: 38 }, (_, later) => 14 + later)].map((at) => {
    const swapped = { ...record, setup: { deck: deck.with(12, deck[at]).with(at, deck[12]) } };
    const [before, after] = [1, 2].map(
      (count) => review({ ...swapped, steps: record.steps.slice(0, count) }).players[0].luck,
    );
    return after - before;
  });
  expect(Math.max(...lucks)).toBeGreaterThan(0.005);
  expect(mean(lucks)).toBeCloseTo(0, 10);

  const whole = review(record);
  const { luck, skill, drift } = whole.players[0].net;
  expect(luck + skill + drift).toBeCloseTo(whole.end - whole.start, 10);
});
