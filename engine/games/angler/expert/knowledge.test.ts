// The expert tracks the game in a quicker form of its own. These tests compare its results with the real game's.
import { expect, test } from 'vitest';
import { mean } from '../../../coach/chances.ts';
import { arenaGame } from '../../../records/arena.ts';
import { replay } from '../../../records/record.ts';
import { playing } from '../types.ts';
import { isCountedOut, margin, unseenCards } from './counted-out.ts';
import { endgameChance } from './endgame.ts';
import { otherDraws } from './evaluator.ts';
import { afterPlaying, knowledgeOf, rankIndex, takes } from './knowledge.ts';
import { evenShares, replies } from './replies.ts';

function turnsOf(games, seats = 2) {
  const turns = [];
  for (let index = 0; index < games; index++) {
    const { record } = arenaGame('angler', Array(seats).fill('random'), 'copies', index);
    replay(record, { beforeStep: (_step, game) => turns.push(game.clone()) });
  }
  return turns;
}

function after(game, card) {
  const next = game.clone();
  next.apply(playing(card));
  return next;
}

const knownTo = (game) => knowledgeOf(game.view(game.mover));
const leadOf = (game, seat) => game.scores()[seat] - Math.max(...game.scores().toSpliced(seat, 1));

test.each([2, 3, 4])(
  'with %i seats, a card leaves the row, hand, lead and plays that it does in the real game',
  (seats) => {
    for (const game of turnsOf(4, seats)) {
      const { mover, hands, stock } = game;
      for (const card of hands[mover]) {
        const next = after(game, card);
        expect(afterPlaying(knownTo(game), rankIndex(card))).toMatchObject({
          row: next.row.map(rankIndex),
          hand: next.hands[mover].slice(0, stock.length > 0 ? -1 : undefined).map(rankIndex),
          lead: leadOf(next, mover),
          playsLeft: 48 - next.stepCount,
        });
      }
    }
  },
);

test('a catch on the first part of a row is the real catch on a row that short', () => {
  for (const game of turnsOf(4)) {
    const [row, hand] = [game.row, game.hands[game.mover]].map((cards) => cards.map(rankIndex));
    for (; game.row.pop();)
      expect(hand.map((rank) => takes(row, rank, game.row.length))).toEqual(game.preview(game.mover));
  }
});

function bestEnd(game) {
  if (game.prompt.kind === 'over') return game;
  const ends = [...new Set(game.hands[game.mover])].map((card) => bestEnd(after(game, card)));
  return ends.sort((a, b) => leadOf(b, game.mover) - leadOf(a, game.mover))[0];
}

test('with the stock gone, the final lead and the winner are those of the real game, ties included', () => {
  const tied = new Set();
  for (const game of turnsOf(40).filter((each) => isCountedOut(each.view()))) {
    for (const card of game.hands[game.mover]) {
      const [end, known, rank] = [bestEnd(after(game, card)), knownTo(game), rankIndex(card)];
      const { lead, row, hand } = afterPlaying(known, rank);
      expect(lead - margin(row, unseenCards(known), hand)).toBe(leadOf(end, game.mover));
      expect(endgameChance(known, rank)).toBe(Number(end.prompt.winner === game.mover));
      if (end.prompt.ending === 'earlierSeat') tied.add(game.mover);
    }
  }
  expect(tied.size).toBe(2);
});

/** Averages the real game's chance after a card over each hidden card that could be the last of the stock. */
function realChance(game, card) {
  const hidden = [...game.hands[0], ...game.stock];
  return mean(
    hidden.map((last, at) => {
      const twin = game.clone();
      [twin.stock, twin.hands[0]] = [[last], hidden.toSpliced(at, 1)];
      return Number(bestEnd(after(twin, card)).prompt.winner === 1);
    }),
  );
}

test('with one card in the stock, a chance is that of the real game', () => {
  const cases = turnsOf(12)
    .filter(({ stock }) => stock.length === 1)
    .flatMap((game) => game.hands[1].map((card) => [game, card, endgameChance(knownTo(game), rankIndex(card))]))
    .filter(([, , chance], at) => at % 8 === 0 || (chance > 0 && chance < 1));
  expect(new Set(cases.map(([, , chance]) => chance)).size).toBeGreaterThan(3);
  for (const [game, card, chance] of cases) expect(chance).toBeCloseTo(realChance(game, card), 10);
});

function* handsFrom(cards, size) {
  if (size === 0) return yield [];
  for (const [at, card] of cards.entries())
    for (const rest of handsFrom(cards.slice(at + 1), size - 1)) yield [card, ...rest];
}

test('the reply that is expected is the mean of the largest real catch, over every hand that the other could hold', () => {
  for (const game of turnsOf(8).filter(({ stock }) => stock.length <= 6 && stock.length > 0)) {
    const [card] = game.hands[game.mover];
    const next = after(game, card);
    const largest = [...handsFrom([...game.stock, ...game.hands[next.mover]], 4)].map((hand) => {
      next.hands[next.mover] = hand;
      return Math.max(...next.preview(next.mover));
    });
    const known = knownTo(game);
    const { byJack, byTwin, missChance } = replies(afterPlaying(known, rankIndex(card)), evenShares(known));
    expect(byJack + byTwin).toBeCloseTo(mean(largest), 10);
    expect(missChance).toBeCloseTo(mean(largest.map((size) => Number(size === 0))), 10);
  }
});

test('the other draws are the views that the real game gives when another card tops the stock', () => {
  const turns = turnsOf(1);
  for (const [index, before] of turns.slice(0, -8).entries()) {
    const [first, second] = [index + 1, index + 2].map((at) => turns[at].view().plays.at(-1).card);
    // The stock's second card is drawn by the other player, so it is not swapped to the top.
    const views = [...before.stock.keys()]
      .filter((at) => at !== 1)
      .map((at) => {
        const twin = before.clone();
        twin.stock = before.stock.with(0, before.stock[at]).with(at, before.stock[0]);
        return JSON.stringify(after(after(twin, first), second).view(before.mover));
      });
    const said = otherDraws(turns[index + 2]).flatMap(({ view, weight }) => Array(weight).fill(JSON.stringify(view)));
    expect(said.sort()).toEqual(views.sort());
  }
});
