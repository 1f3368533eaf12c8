import { describe, expect, test } from 'vitest';
import { isSameStep, rankSteps } from '../coach/advice.ts';
import { adviceAt, gradeChoice } from '../coach/graded-choice.ts';
import { otterOf } from '../coach/otter.ts';
import { evidenceIn, performanceOf } from '../coach/rating.ts';
import { askBot } from '../core/bot.ts';
import { isChoice } from '../core/prompt.ts';
import { hashSeed, SeededRandom } from '../core/random.ts';
import { GAMES } from '../games/index.ts';
import { faultOf } from '../testing.ts';
import { findBot, playBotGame, winRate } from './arena.ts';
import { computerIn, otterAt, otterRange } from './computers.ts';
import { replay } from './record.ts';

const { buyOuts } = GAMES.quayside;
const FOR_TWO = [
  ['quayside', undefined],
  ['quayside', buyOuts],
  ['angler', undefined],
  ['land', undefined],
  ['land', GAMES.land.quick],
  ['casino', undefined],
];
const rangeAt = (game, houseRules, seatCount = 2) => otterRange({ game, houseRules, seatCount });

function otterNamed(game, houseRules, share) {
  const { least, most } = rangeAt(game, houseRules);
  return `otter-${Math.round(least + share * (most - least))}`;
}

/** Calls `see` at each choice of some games between the same bots. */
function atEachChoice(id, houseRules, bot, games, see) {
  for (let index = 0; index < games; index++)
    replay(playBotGame(id, [bot, bot], `otter ${index}`, houseRules).record, {
      beforeStep: (step, game) => isChoice(game.prompt) && see(step, game.prompt, game.view(game.prompt.seat), game),
    });
}

describe.each(FOR_TWO)('in %s with %j', (game, rules) => {
  const { play } = GAMES[game];
  const coach = play.evaluator(rules ?? {}, 2);
  const steps = (bots, seed) => playBotGame(game, bots, seed, rules).record.steps;

  test('the Otter’s curve rises to the Octopus, whose very moves it plays there', () => {
    const [ratings, levels] = ['rating', 'level'].map((field) => coach.otterCurve.map((point) => point[field]));
    for (const values of [ratings, levels]) expect(values).toEqual([...new Set(values)].sort((a, b) => a - b));
    expect(ratings.at(-1)).toBe(coach.ratingScale.characters.octopus);
    expect(steps([otterNamed(game, rules, 1), 'random'], 'a')).toEqual(steps(['expert', 'random'], 'a'));
  });

  test('a stronger Otter beats a weaker, and a seed gives the same game again', () => {
    const bots = [0.85, 0].map((share) => otterNamed(game, rules, share));
    expect(winRate(game, bots, 'ladder', game === 'casino' ? 100 : 20, rules)).toBeGreaterThan(0.6);
    expect(steps(bots, 'a')).toEqual(steps(bots, 'a'));
  });

  test('a rating out of range is refused with the range', () => {
    const { least, most } = rangeAt(game, rules);
    for (const name of [`otter-${least - 1}`, `otter-${most + 1}`, 'otter'])
      expect(faultOf(() => findBot(game, name, rules))).toMatchObject({ code: 'otterRange', params: { least, most } });
  });
});

// A challenge replays the Otter's moves. If they change, raise its revision in the registry, and fit it again. A range
// may grow but never shrink, since a code with a rating outside it is refused.
test('the Otter plays as released, within the released ranges', () => {
  const steps = FOR_TWO.map(
    ([game, rules]) => playBotGame(game, [otterNamed(game, rules, 0), 'otter-1800'], 'pinned', rules).record.steps,
  );
  expect(FOR_TWO.map(([game, rules]) => rangeAt(game, rules).least)).toEqual([750, 750, 1400, 1050, 800, 1600]);
  expect(hashSeed(JSON.stringify(steps)).slice(0, 16)).toBe('0938e12e757585f6');
});

test.each([3, 4])('the Otter plays Quayside for %i, and beats random play', (seats) => {
  for (const rules of [undefined, buyOuts])
    expect(winRate('quayside', ['otter-1800', ...Array(seats - 1).fill('random')], 'a', 8, rules)).toBeGreaterThan(0.6);
});

test.each([
  ['angler', undefined, 3],
  ['land', { rounds: 30 }, 2],
  ['casino', { evenMoney: true }, 2],
  ['hook', undefined, 2],
])('it does not play %s with %j for %i, where there is no coach', (game, houseRules, seats) => {
  expect(faultOf(() => findBot(game, 'otter-1800', houseRules, seats)).code).toBe('otterNeedsCoach');
  const record = { game, houseRules, players: Array(seats).fill('A'), computers: ['otter-1800'] };
  expect(computerIn(record, 0)).toEqual({ computer: null });
});

test('its card does not depend on the other hand or the stock', () => {
  const otter = findBot('angler', 'otter-1800');
  let changed = 0;
  atEachChoice('angler', undefined, 'greedy', 2, (_step, choice, _view, game) => {
    const other = game.clone();
    const hidden = [...game.hands[1 - choice.seat], ...game.stock].reverse();
    other.hands[1 - choice.seat] = hidden.splice(0, game.hands[1 - choice.seat].length);
    other.stock = hidden;
    changed += Number(String(other.stock) !== String(game.stock));
    const [real, imagined] = [game, other].map((table) => askBot(otter, choice, table, new SeededRandom('a')));
    expect(imagined).toEqual(real);
  });
  expect(changed).toBeGreaterThan(60);
});

test('it draws only on its own seat’s stream, and never on the dice', () => {
  const streams = new Set();
  const random = new SeededRandom('a');
  random.below = (stream, ...rest) => streams.add(stream) && new SeededRandom('a').below(stream, ...rest);
  atEachChoice('quayside', undefined, 'greedy', 1, (_step, choice, _view, game) =>
    askBot(findBot('quayside', 'otter-1500'), choice, game, random),
  );
  expect([...streams].sort()).toEqual(['seat-0', 'seat-1']);
});

test.each([
  ['quayside', 1300],
  ['angler', 1700],
])('in %s at %i, it passes up an obvious move only for a better or a more tempting one', (id, rating) => {
  const coach = GAMES[id].play.evaluator({}, 2);
  let taken = 0;
  atEachChoice(id, undefined, `otter-${rating}`, 12, (step, choice, view) => {
    const obvious = coach.candidates(choice, view).find((each) => coach.isObvious(choice, view, each));
    if (!obvious || isSameStep(obvious, step)) return (taken += Number(Boolean(obvious)));
    const [played, passed] = coach.weighQuickly(choice, view, [step, obvious]).map((each) => each[choice.seat]);
    expect(played > passed || coach.appeal(view, step) > coach.appeal(view, obvious)).toBe(true);
  });
  expect(taken).toBeGreaterThan(30);
});

test('its slips are mostly the move that gains most at once, which random play’s are not', () => {
  const coach = GAMES.quayside.play.evaluator({}, 2);
  const quick = { ...coach, weigh: coach.weighQuickly };
  const [otter, random] = ['otter-1600', 'random'].map((bot) => {
    const tempted = [];
    atEachChoice('quayside', undefined, bot, 20, (step, choice, view) => {
      const ranked = rankSteps(quick, choice, view);
      if (ranked[0].chance - ranked.find((each) => isSameStep(each.step, step)).chance > 0.025)
        tempted.push(coach.appeal(view, step) >= coach.appeal(view, ranked[0].step));
    });
    return tempted.filter(Boolean).length / tempted.length;
  });
  expect([otter > 0.6, random < 0.45]).toEqual([true, true]);
});

test.each([
  ['quayside', 1074, 20],
  ['angler', 1555, 24],
])('in %s at %i, it is about as strong in the ending as in the opening', (id, rating, rounds) => {
  const coach = GAMES[id].play.evaluator({}, 2);
  const quick = { ...coach, weigh: coach.weighQuickly };
  const moves = [];
  atEachChoice(id, undefined, `otter-${rating}`, 40, (step, choice, _view, game) =>
    moves.push(gradeChoice(adviceAt(quick, game, choice, step), game, step)),
  );
  const [opening, ending] = [0, 2].map((third) => {
    const own = moves.filter(({ seat, round }) => seat === 0 && Math.floor((3 * (round - 0.5)) / rounds) === third);
    return performanceOf(evidenceIn(own), coach.ratingScale).strength;
  });
  expect(Math.abs(opening - ending)).toBeLessThan(200);
});

describe('it does not ease off', () => {
  const coach = GAMES.quayside.play.evaluator({}, 2);

  /** Lists the Otter's moves in one game's positions, when the coach's odds for the mover are multiplied. */
  function movesWithOdds(times) {
    const scaled = (chance) => (times === Infinity ? 1 : (times * chance) / (times * chance + 1 - chance));
    const weighQuickly = (...question) => coach.weighQuickly(...question).map((chances) => chances.map(scaled));
    const otter = otterOf({ ...coach, weighQuickly }, 1800);
    const moves = [];
    atEachChoice('quayside', undefined, 'greedy', 3, (step, choice, view, game) => {
      if (view.round <= 8) moves.push({ greedy: step, own: askBot(otter, choice, game, new SeededRandom('a')) });
    });
    return moves;
  }

  test('when the coach calls the game decided, either way', () => {
    const level = movesWithOdds(1);
    expect(level.some(({ greedy, own }) => !isSameStep(greedy, own))).toBe(true);
    for (const times of [5000, 1 / 5000]) expect(movesWithOdds(times)).toEqual(level);
  });

  test('or when every move wins for certain', () => {
    for (const { greedy, own } of movesWithOdds(Infinity)) expect(own).toEqual(greedy);
  });
});

test('a saved Otter whose rating has left the range plays as the nearer end', () => {
  const setting = { game: 'angler', seatCount: 2 };
  const steps = (rating) => playBotGame('angler', [otterAt(setting, rating), 'greedy'], 'a').record.steps;
  expect(steps(100)).toEqual(steps(otterRange(setting).least));
});
