import type { Network } from '../../engine/coach/network.ts';
import { shuffled, type Draw } from '../../engine/core/chance.ts';
import { describe, FEATURE_COUNT } from '../../engine/land/expert/features.ts';
import { Lookahead } from '../../engine/land/expert/lookahead.ts';
import { FastDice } from '../../engine/land/static/fast-dice.ts';
import { StaticLandGame } from '../../engine/land/static/game.ts';
import { BUY_ASKED, OVER, THROWING, TWO_DICE_ASKED, UPGRADE_ASKED } from '../../engine/land/static/phase.ts';
import { greedyPolicy, steadyPolicy, type Policy } from '../../engine/land/static/simulate.ts';
import { learn, type Turn } from './learn.ts';

/** Undefined is the network's own best play. */
type Habit = Policy | undefined;

const miser: Policy = () => false;
const tosser =
  (dice: FastDice): Policy =>
  () =>
    dice.throw() <= 3;

/** Two seats in five play their best. The rest lead the game into the positions that weaker players reach. */
function mixedTable(draw: Draw, dice: FastDice): Habit[] {
  const habits: Policy[] = [
    steadyPolicy,
    greedyPolicy,
    miser,
    tosser(dice),
    ({ phase }) => phase === BUY_ASKED,
    ({ phase }) => dice.throw() <= (phase === BUY_ASKED || phase === UPGRADE_ASKED ? 4 : 1),
  ];
  return [0, 1].map(() => habits.at(draw(10)));
}

/** Two weak players keep a game open for long in odd positions, and that is where drift builds up. */
function weakTable(draw: Draw, dice: FastDice): Habit[] {
  const random = tosser(dice);
  const pairs: Habit[][] = [
    [miser, random],
    [miser, random],
    [miser, greedyPolicy],
    [random, greedyPolicy],
    [undefined, undefined],
    [undefined, undefined],
    [undefined, steadyPolicy],
  ];
  return shuffled(pairs.at(draw(10)) ?? mixedTable(draw, dice), draw);
}

/** A game is soon left once a chance is within `decided` of 0 or 1. */
function playGame(seat: typeof mixedTable, decided: number, network: Network, draw: Draw): Turn[] {
  const game = new StaticLandGame();
  const dice = new FastDice(String(draw(2 ** 31)));
  const habits = seat(draw, dice);
  // With no depth, the network is taught the last turns too, as it meets them at the end of a deeper look.
  const lookahead = new Lookahead(game, network, 0);
  const turns: Turn[] = [];
  for (game.start(); game.phase !== OVER;) {
    const [no, yes] = [lookahead.afterAnswer(false), lookahead.afterAnswer(true)];
    if (game.phase === TWO_DICE_ASKED) {
      const features = new Float64Array(FEATURE_COUNT);
      describe(game, features);
      turns.push({ features, mover: game.mover, estimate: lookahead.judge(), lookedAhead: Math.max(no, yes) });
    }
    if (Math.abs(Math.max(no, yes) - 0.5) > 0.5 - decided && draw(20) === 0) break;
    game.answer(habits[game.mover]?.(game) ?? yes > no);
    while (game.phase === THROWING) game.throwDice(dice.throw());
  }
  return turns;
}

export function trainLand(): number[] {
  const shape = { featureCount: FEATURE_COUNT, gamesPerRound: 24 };
  const start = learn({
    ...shape,
    name: 'Land',
    hidden: 24,
    rounds: 700,
    lambda: 0.98,
    playGame: (...rest) => playGame(mixedTable, 0, ...rest),
  });
  const polish = { name: 'Land, among the weak', start, firstRate: 7e-4, hidden: 32, rounds: 350, lambda: 0.99 };
  return learn({ ...shape, ...polish, playGame: (...rest) => playGame(weakTable, 0.002, ...rest) });
}
