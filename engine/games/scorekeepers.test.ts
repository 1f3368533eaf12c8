// The figures here are worked out again from the table before and after each step, with no use of events.
import { expect, test } from 'vitest';
import { distinguish } from '../core/distinctions.ts';
import { playBotGame } from '../records/arena.ts';
import { createGame, replay } from '../records/record.ts';
import { applySteps } from '../core/turns.ts';
import { sized } from '../testing.ts';
import { GAMES } from './index.ts';

const sum = (values) => values.reduce((total, value) => total + value, 0);
const most = (values) => values.reduce((best, value) => Math.max(best, value), 0);
const longestRun = (flags) =>
  most(
    flags
      .map(Number)
      .join('')
      .split('0')
      .map(({ length }) => length),
  );
const twoOrMore = (length) => (length < 2 ? 0 : length);
const travelled = (steps, seat, ring) =>
  sum(steps.map(({ from, to }) => (to.positions[seat] - from.positions[seat] + ring) % ring));

function stepsOf(record) {
  const game = createGame(record);
  game.start();
  let to = game.view();
  return record.steps.map((text) => {
    const [from, { prompt }] = [to, game];
    applySteps(game, [text]);
    to = game.view();
    return { from, to, text, prompt, mover: from.mover };
  });
}

function cardFigures(steps, seat, cardOf) {
  const own = steps.filter(({ mover }) => mover === seat);
  const sizes = own.map(({ from, to }) => from.row.length + 1 - to.row.length);
  return {
    catch: most(sizes),
    catches: sizes.filter(Boolean).length,
    run: twoOrMore(longestRun(sizes.map(Boolean))),
    hooked: sum(sizes.filter((_, index) => cardOf(own[index]) === 'J')),
    bait: sizes.filter((size) => size === 0).length,
    flips: own.length,
  };
}

/** Gives what a seat gained whenever another's token came to rest on one of its squares. */
function charged(steps, seat, gainOf) {
  const visits = steps.filter(
    ({ from, to, mover }) =>
      mover !== seat &&
      from.positions[mover] !== to.positions[mover] &&
      from.squares[to.positions[mover]].owner === seat,
  );
  return sum(visits.map(gainOf));
}

function boardFigures(steps, seat) {
  const turned = (test) => steps.filter(({ from, to }) => to.squares.some((now, at) => test(from.squares[at], now)));
  return {
    purchases: turned((was, now) => was.owner === null && now.owner === seat).length,
    upgrades: turned((was, now) => now.owner === seat && now.level > was.level).length,
    distance: travelled(steps, seat, steps[0].from.squares.length),
  };
}

const FIGURES = {
  angler: (steps, seat) => cardFigures(steps, seat, ({ text }) => text.split(' ')[1]),
  hook(steps, seat, record) {
    // A player's next card is not in the view, so it is read from a second game.
    const cards = [];
    replay(record, { beforeStep: (_, game) => cards.push(game.clone().players[game.mover].dealCards()) });
    steps.forEach((step, index) => (step.card = cards[index]));
    const pile = most([steps[0].from, ...steps.map(({ to }) => to)].map(({ scores }) => scores[seat]));
    return { ...cardFigures(steps, seat, ({ card }) => card), pile };
  },
  quayside(steps, seat) {
    const moves = steps.filter(({ text }) => text.startsWith('take'));
    const own = moves.filter(({ mover }) => mover === seat);
    const owned = ({ plots }) => plots.map((plot) => plot?.owner === seat);
    const streets = (view) => view.scores[seat] - view.coins[seat];
    const isSteal = ({ from, to }) =>
      from.plots.some((plot, at) => owned(to)[at] && ![null, seat].includes(plot.owner));
    const end = steps.at(-1).to;
    return {
      street: twoOrMore(longestRun(owned(end))),
      plots: owned(end).filter(Boolean).length,
      houses: end.plots.filter((plot) => plot?.owner === seat && plot.hasHouse).length,
      steal: most(own.filter(isSteal).map(({ from, to }) => streets(to) - streets(from))),
      coinTolls: sum(moves.map(({ from, to, mover }) => (mover === seat ? 0 : to.coins[seat] - from.coins[seat]))),
      ferries: own.filter(({ to }) => to.plots[to.positions[seat]] === null).length,
      distance: travelled(steps, seat, 28),
    };
  },
  land: (steps, seat, record) => ({
    ...boardFigures(steps, seat),
    tolls: charged(steps, seat, ({ from, to, mover }) => {
      const { charge, rate } = from.squares[to.positions[mover]];
      return Math.floor((Math.min(charge, from.scores[mover]) * (100 - rate)) / 100);
    }),
    bank: 2000 * steps.filter(({ from, to }) => from.positions[seat] !== 0 && to.positions[seat] === 0).length,
    peak: peakOf(record, seat),
  }),
  casino(steps, seat, record) {
    const settled = steps.filter(({ prompt, mover }) => mover === seat && prompt.moves === false);
    const wins = settled.map(({ from, to }) => to.scores[seat] - from.scores[seat]).filter((gain) => gain > 0);
    return {
      ...boardFigures(steps, seat),
      bet: most(wins),
      calls: wins.length,
      fines: charged(steps, seat, ({ from, to }) => to.scores[seat] - from.scores[seat]),
      peak: peakOf(record, seat),
    };
  },
};

/** Money can rise and fall within one step, so the balance is read at every moment of the game. */
function peakOf(record, seat) {
  let peak = 0;
  replay(record, { event: (_, game) => (peak = Math.max(peak, game.scores()[seat])) });
  return peak;
}

function endingOf(record) {
  const keeper = GAMES[record.game].scorekeeper(record.players.length);
  const game = replay(record, { event: (event, table) => keeper.see(event, table) });
  return { game, parts: keeper.parts(game.view()), feats: keeper.feats(game.view()) };
}

const totalsOf = ({ parts, game }) => game.scores().map((_, seat) => sum(parts.map(({ amounts }) => amounts[seat])));

test.each([
  ['hook', 2],
  ['hook', 13],
  ['angler', 2],
  ['angler', 4],
  ['quayside', 2],
  ['quayside', 4, { buyOuts: true }],
  ['land', 2],
  ['land', 4, { rounds: 50, landCounts: true }],
  ['casino', 2],
  ['casino', 4],
])('%s for %i: the parts add up to the result, and every distinction is true', (id, seats, rules) => {
  for (let index = 0; index < sized(id === 'land' ? 2 : 6, 100); index++) {
    const { record } = playBotGame(id, Array(seats).fill('random'), `ending ${index}`, rules);
    const ending = endingOf(record);
    const { game, feats } = ending;
    expect(totalsOf(ending)).toEqual(game.worth?.() ?? game.scores());

    const steps = stepsOf(record);
    const figures = record.players.map((_, seat) => FIGURES[id](steps, seat, record));
    for (const kind in feats) expect([kind, feats[kind]]).toEqual([kind, figures.map((own) => own[kind])]);

    const distinctions = distinguish(feats, Array(seats).fill(true));
    distinctions.forEach(({ kind, figure, standing }, seat) => {
      const rival = most(figures.toSpliced(seat, 1).map((own) => own[kind]));
      expect([figure, figure > 0, standing === 'sole']).toEqual([figures[seat][kind], true, figure > rival]);
      if (standing === 'shared') expect(figure).toBe(rival);
    });
    if (seats === 2) expect(distinctions[0].kind).not.toBe(distinctions[1].kind);
  }
});

test.each(['land', 'casino'])('a game of %s that is given up at once still adds up, and honours both', (id) => {
  const ending = endingOf({ ...playBotGame(id, ['random', 'random'], 'quit').record, steps: ['quit 0'] });
  expect(totalsOf(ending)).toEqual(ending.game.scores());
  expect(distinguish(ending.feats, [true, true]).map(({ standing }) => standing)).toEqual(['own', 'own']);
});

test('Quayside counts each owned plot once, in a part worth what its street scores', () => {
  const { game, parts } = endingOf(playBotGame('quayside', ['keen', 'keen'], 'streets', { buyOuts: true }).record);
  const { plots } = game.view();
  const owned = plots.flatMap((plot, square) => (plot && plot.owner !== null ? square : []));
  expect(parts.flatMap(({ squares = [] }) => squares).sort((a, b) => a - b)).toEqual(owned);
  const streets = parts.filter(({ kind }) => kind === 'street');
  expect(streets.length).toBeGreaterThan(1);
  for (const { seat, squares, amounts } of streets)
    expect([amounts[seat], ...squares.map((at) => plots[at].owner)]).toEqual([
      squares.length ** 2,
      ...squares.map(() => seat),
    ]);
});
