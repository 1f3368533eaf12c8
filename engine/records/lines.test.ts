import { describe, expect, test } from 'vitest';
import { pupilOf } from '../coach/expert.ts';
import { chancesByFace, chancesToWin, mean, sum } from '../coach/chances.ts';
import { findingLines } from '../coach/lines/lines.ts';
import { afterSteps } from '../coach/lines/way.ts';
import { askBot } from '../core/bot.ts';
import { isChoice, isOver } from '../core/prompt.ts';
import { SeededRandom } from '../core/random.ts';
import { runTurns } from '../core/turns.ts';
import { GAMES } from '../games/index.ts';
import { position, sized } from '../testing.ts';
import { findBot, playBotGame } from './arena.ts';
import { replay } from './record.ts';
import { coachOf } from './review.ts';

const { buyOuts } = GAMES.quayside;
const TABLES = {
  Angler: ['angler', ['greedy', 'careful']],
  Casino: ['casino', ['reckless', 'steady']],
  Land: ['land', ['random', 'steady']],
  'quick Land': ['land', ['random', 'eager'], GAMES.land.quick],
  Quayside: ['quayside', ['greedy', 'keen']],
  'buy-outs for three': ['quayside', ['greedy', 'keen', 'greedy'], buyOuts],
  'Quayside for four': ['quayside', ['greedy', 'keen', 'greedy', 'keen']],
};

function linesOf(coach, game, played) {
  const finding = findingLines(coach, game, played);
  for (;;) {
    const { done, value } = finding.next();
    if (done) return value;
  }
}

/** Gives the lines at some choices spread through each of several games, and at each game's last choices. */
function sample([id, bots, houseRules], games, spread, last) {
  return Array.from({ length: games }, (_, index) => {
    const { record } = playBotGame(id, bots, `lines ${index}`, houseRules);
    const [coach, choices] = [coachOf(record), []];
    replay(record, { beforeStep: (step, game) => isChoice(game.prompt) && choices.push([game.clone(), step]) });
    const every = Math.ceil(choices.length / spread);
    return choices
      .filter((_, at) => (at + index) % every === 0 || at >= choices.length - last)
      .map(([game, step]) => ({ coach, game, step, ...linesOf(coach, game, step) }));
  }).flat();
}

const endOf = ({ start, steps }) => afterSteps(start, steps);

describe.each(Object.keys(TABLES))('lines in %s', (name) => {
  const [id, bots] = TABLES[name];
  let found;
  const comparisons = () => (found ??= sample(TABLES[name], sized(id === 'quayside' ? 3 : 8, 40), 11, 6));
  const everyWay = () =>
    comparisons().flatMap((at) => at.lines.flatMap((line) => line.ways.map((way) => ({ ...at, line, way }))));

  test('their ends do not flatter the advised move', () => {
    const flattery = comparisons()
      .filter(({ lines }) => lines.length === 2)
      .map(({ coach, seat, lines }) => {
        const [advised, other] = lines.map(
          ({ ways, chance }) => sum(ways.map((way) => way.share * chancesToWin(coach, endOf(way))[seat])) - chance,
        );
        return advised - other;
      });
    expect(flattery.length).toBeGreaterThan(30);
    // The small sample has a standard error of about 0.007, and the full one 0.002.
    expect(Math.abs(mean(flattery))).toBeLessThan(sized(0.02, 0.005));
  });

  test('each begins with its move, is short, and accounts for every throw or deal', () => {
    for (const { step, lines } of comparisons()) {
      expect(lines[0].role).toBe('advised');
      expect(lines.find(({ role }) => role === 'played')?.step ?? lines[0].step).toEqual(step);
      if (lines.length === 2) expect(lines[1].step).not.toEqual(lines[0].step);
      for (const { ways } of lines) expect(sum(ways.map(({ share }) => share))).toBeCloseTo(1);
    }
    for (const { game, line, way } of everyWay()) {
      expect(way.steps[0]).toEqual(line.step);
      const end = endOf(way);
      expect(end.turn - game.turn).toBeLessThanOrEqual(isOver(end.prompt) ? 12 : 8);
    }
  });

  test.skipIf(id === 'angler')('the luck of a typical line never passes 6 points', () => {
    const lucks = everyWay().flatMap(({ coach, seat, way: { kind, start, steps } }) => {
      const game = start.clone();
      let luck = 0;
      return (kind === 'typical' ? steps : []).map((step) => {
        const byFace = step.kind === 'roll' && chancesByFace(coach, game).map((chances) => chances[seat]);
        game.apply(step);
        return (luck += byFace ? byFace[step.face - 1] - mean(byFace) : 0);
      });
    });
    expect(lucks.length).toBeGreaterThan(100);
    expect(Math.max(...lucks.map(Math.abs))).toBeLessThanOrEqual(0.06);
    expect(Math.abs(mean(lucks))).toBeLessThan(0.003);
  });

  // With three or four, a seat that cannot win may hand the game to another, so the others play their best there.
  test.skipIf(id === 'casino')('a forced win is played to the end, and holds with the real cards and any dice', () => {
    const forced = everyWay().filter(({ way }) => way.kind === 'forced');
    expect(forced.length).toBeGreaterThan(2);
    for (const { coach, game, line, way } of forced) {
      expect(endOf(way).prompt).toMatchObject({ kind: 'over', winner: line.forcedWinner });
      for (const seed of ['a', 'b', 'c']) {
        const [table, random] = [afterSteps(game, [line.step]), new SeededRandom(seed)];
        const botOf = ({ seat }) =>
          seat === line.forcedWinner || bots.length > 2 ? pupilOf(coach) : findBot(id, 'random');
        const choose = (choice) => askBot(botOf(choice), choice, table, random);
        runTurns(table, { random, choose, take: (step) => table.apply(step) });
        expect(table.prompt.winner).toBe(line.forcedWinner);
      }
    }
  });
});

test('a bet is shown both won and lost, however small it is', () => {
  const bets = sample(TABLES.Casino, 6, 30, 0).filter(({ step }) => step.kind === 'bet');
  expect(bets.length).toBeGreaterThan(5);
  for (const { coach, game, seat } of bets) {
    const { lines } = linesOf(coach, game, { kind: 'bet', amount: 1, call: 'low' });
    const { ways } = lines.find(({ step }) => step.amount === 1);
    const gains = ways.map(({ start, steps }) => afterSteps(start, steps.slice(0, 2)).scores()[seat]);
    expect(gains.map((balance) => balance - game.scores()[seat]).sort()).toEqual([-1, 2]);
    expect(ways.map(({ share }) => share)).toEqual([0.5, 0.5]);
  }
});

test('giving up is compared with playing on', () => {
  const game = position('land', 'two-dice no, roll 3');
  const coach = GAMES.land.play.evaluator({}, 2);
  const { seat, lines } = linesOf(coach, game, { kind: 'quit', seat: 1 });
  expect(seat).toBe(1);
  expect(lines.map(({ ways }) => endOf(ways[0]).prompt.winner)).toEqual([undefined, 0]);
});
