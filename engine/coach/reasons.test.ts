import { expect, test } from 'vitest';
import { arenaGame } from '../records/arena.ts';
import { review } from '../records/review.ts';

/** For each reason that quotes figures: do they speak for the advice? The advice's own figure comes first. */
const FAVOURS = {
  avoidRuin: ({ chance, other }) => chance < other,
  fewerTolls: ({ toll, otherToll }) => toll < otherToll,
  reachFree: ({ chance, other }) => chance > other,
  reachOwn: ({ chance, other }) => chance > other,
  reachBank: ({ chance, other }) => chance > other,
  diceTooDear: ({ saving, cost }, { yes }) => !yes && saving < cost,
  diceSaveNothing: ({ saving }, { yes }) => !yes && saving === 0,
  bail: ({ chance }, { yes }) => yes && chance > 0,
  shelter: ({ toll }, { yes }) => !yes && toll > 0,
  sitOut: (_, { yes }) => !yes,
  leavesNothing: (_, { yes }) => !yes,
  buildPays: ({ worth, cost }, { yes }) => yes && worth > cost,
  buildTooLate: ({ worth, cost }, { yes }) => !yes && worth <= cost,
  worthPays: ({ worth, cost }, { yes }) => yes && worth > cost,
  worthTooLate: ({ worth, cost }, { yes }) => !yes && worth <= cost,
  catchMore: ({ card, caught, otherCaught }, step) => card === step.card && caught > otherCaught,
  catchNow: ({ caught, otherCaught }) => caught > 0 && otherCaught === 0,
  keepJack: ({ other }) => other === 'J',
  exposes: ({ unseen, size }) => unseen > 0 && size > 1,
  longRow: ({ unseen, size }) => unseen > 0 && size > 1,
  ...Object.fromEntries(
    ['countedOut', 'passedUp', 'holdTwin', 'keepPair'].map((code) => [code, ({ card }, step) => card === step.card]),
  ),
  betToWin: ({ stake }, { amount }) => stake === amount,
  allInToWin: ({ stake }, { amount }) => stake === amount,
  betMore: ({ stake, gain, otherGain }, { amount }) => stake === amount && gain >= otherGain,
  enoughToWin: ({ stake, left, otherLeft }, { amount }) => stake === amount && left > otherLeft,
  keepSome: ({ left, otherLeft }) => left > otherLeft,
  stayAlive: ({ left }) => left > 0,
  finesPay: (_, { yes }) => yes,
  keepStake: ({ rounds }, { yes }) => !yes && rounds > 150,
  ruinous: (_, { yes }) => !yes,
};
const WITHOUT_FIGURES = ['closeCall', 'manyThings', 'onlyChoice', 'punishes'];

const PAIRS = [
  ['expert', 'random'],
  ['expert', 'expert'],
];

test.each([
  ['land', undefined, ['steady', 'greedy'], ['miser', 'random']],
  ['land', { landCounts: true, rounds: 50 }, ['steady', 'greedy'], ['miser', 'timely']],
  ['casino', undefined, ['steady', 'simple'], ['reckless', 'random']],
  ['angler', undefined, ['careful', 'greedy']],
])(
  'in %s with %j, a reason favours the advice, and four in five choices with a point at stake get one',
  (game, rules, ...pairs) => {
    const choices = [...PAIRS, ...pairs].flatMap((pair) =>
      Array.from(
        { length: 6 },
        (_, index) => review(arenaGame(game, pair, 'sweep', index, rules).record).choices,
      ).flat(),
    );
    const explained = choices.filter(({ reason }) => !WITHOUT_FIGURES.includes(reason.code));
    const against = explained.filter(
      ({ reason, advised, played, best }) =>
        !FAVOURS[reason.code]({ ...reason.params, ...reason.money }, (advised ? played : best).step),
    );
    expect(against).toEqual([]);
    const weighty = (list) => list.filter(({ stake }) => stake >= 0.01).length;
    expect(weighty(explained) / weighty(choices)).toBeGreaterThan(0.8);
  },
);
