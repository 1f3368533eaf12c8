// Learns Land Monopoly's value function by self-play on the static game.
import { Chance, shuffled, type Draw } from '../../engine/core/chance.ts';
import { describe, FEATURE_COUNT } from '../../engine/land/expert/features.ts';
import { Lookahead } from '../../engine/land/expert/lookahead.ts';
import { DIRECT, Network, WEIGHT_COUNT } from '../../engine/land/expert/network.ts';
import { FastDice } from '../../engine/land/static/fast-dice.ts';
import { StaticLandGame } from '../../engine/land/static/game.ts';
import { BUY_ASKED, OVER, THROWING, TWO_DICE_ASKED, UPGRADE_ASKED } from '../../engine/land/static/phase.ts';
import { greedyPolicy, steadyPolicy, type Policy } from '../../engine/land/static/simulate.ts';
import { Adam, type Sample } from './adam.ts';

const ROUNDS = 700;
const GAMES_PER_ROUND = 30;
const BATCH = 64;
const FIRST_RATE = 2e-3;
const LAST_RATE = 3e-5;
/** How much of each later turn's correction reaches back to an earlier one. */
const LAMBDA = 0.97;

interface Turn {
  features: Float64Array;
  mover: number;
  estimate: number;
  lookedAhead: number;
}

/** Most seats play their best. The rest lead the game into the positions that weaker players reach. */
function drawHabit(draw: Draw, dice: FastDice): Policy | undefined {
  const habits: Policy[] = [
    steadyPolicy,
    greedyPolicy,
    ({ phase }) => dice.throw() <= (phase === BUY_ASKED || phase === UPGRADE_ASKED ? 4 : 1),
  ];
  return habits.at(draw(10));
}

function playGame(game: StaticLandGame, network: Network, dice: FastDice, habits: (Policy | undefined)[]): Turn[] {
  const lookahead = new Lookahead(game, network);
  const turns: Turn[] = [];
  for (game.start(); game.phase !== OVER;) {
    const [no, yes] = [lookahead.afterAnswer(false), lookahead.afterAnswer(true)];
    if (game.phase === TWO_DICE_ASKED) {
      const features = new Float64Array(FEATURE_COUNT);
      describe(game, features);
      turns.push({ features, mover: game.mover, estimate: network.predict(features), lookedAhead: Math.max(no, yes) });
    }
    game.answer(habits[game.mover]?.(game) ?? yes > no);
    while (game.phase === THROWING) game.throwDice(dice.throw());
  }
  return turns;
}

/**
 * TD(λ) with the luck taken out. A turn's target is its own lookahead, plus the amounts by which
 * later lookaheads corrected the network. Each is an average over the dice, so no throw adds noise.
 */
function toSamples(turns: Turn[]): Sample[] {
  let firstSeatsCorrection = 0;
  return turns.toReversed().map(({ features, mover, estimate, lookedAhead }) => {
    const sign = mover === 0 ? 1 : -1;
    const target = Math.min(1, Math.max(0, lookedAhead + sign * LAMBDA * firstSeatsCorrection));
    firstSeatsCorrection = sign * (target - estimate);
    return { features, target };
  });
}

export function trainLand(seed: string): number[] {
  const draw = new Chance(seed).draws('setup');
  const dice = new FastDice(seed);
  const network = new Network(
    Array.from({ length: WEIGHT_COUNT }, (_, index) => (index < DIRECT ? (draw(2001) - 1000) / 6000 : 0)),
  );
  const adam = new Adam(network);
  const game = new StaticLandGame();

  for (let round = 0; round < ROUNDS; round++) {
    const games = Array.from({ length: GAMES_PER_ROUND }, () =>
      playGame(game, network, dice, [drawHabit(draw, dice), drawHabit(draw, dice)]),
    );
    const samples = shuffled(games.flatMap(toSamples), draw);
    const rate = FIRST_RATE * (LAST_RATE / FIRST_RATE) ** ((round / ROUNDS) ** 1.5);
    for (let start = 0; start < samples.length; start += BATCH) adam.learn(samples.slice(start, start + BATCH), rate);
    if (round % 50 === 0) console.log(`Land: round ${round} of ${ROUNDS}`);
  }
  return Array.from(network.weights, (weight) => Number(weight.toFixed(5)));
}
