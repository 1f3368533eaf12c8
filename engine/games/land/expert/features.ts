// This file turns a position into the network's inputs, as seen by the seat that is about to choose its dice. Money is
// scaled by the luck still to come, so that $1,000 counts for little early in a game and for much near its end.
import { softsign, type Network } from '../../../coach/network.ts';
import {
  BANK_GIFT,
  BANK_SLOT,
  FIXED_COST,
  JAIL_SLOTS,
  LEVELS,
  RING_SIZE,
  TOP_LEVEL,
  totalOf,
  TWO_DICE,
} from '../constants.ts';
import type { StaticLandGame } from '../static/game.ts';
import { COST, drain, gainPerVisit, NET_COST, roundsLeft, SWING, VISITS_PER_ROUND } from './economy.ts';

export const FEATURE_COUNT = 39;

const LONGEST_HORIZON = 260;
const TWO_DICE_COST = totalOf(TWO_DICE);

export const ONE_DIE = Array.from({ length: 13 }, (_, points) => (points >= 1 && points <= 6 ? 1 / 6 : 0));
export const TWO_DICE_ODDS = ONE_DIE.map((_, points) => Math.max(0, 6 - Math.abs(7 - points)) / 36);

/** JAIL_ODDS gives, for each square, the chance that a throw of one die from there lands in jail. */
const JAIL_ODDS = Array.from({ length: RING_SIZE }, (_, from) =>
  JAIL_SLOTS.reduce((sum, jail) => sum + (ONE_DIE[(jail - from + RING_SIZE) % RING_SIZE] ?? 0), 0),
);

const counts = [new Float64Array(LEVELS.length), new Float64Array(LEVELS.length)];
/** `buildValue[level]` is the worth of a chance to build that level, plus half the worth of building the next. */
const buildValue = new Float64Array(LEVELS.length + 1);

/** Writes the features of a player's next throws, in units of `scale` dollars, and returns the next free index. */
function describeOutlook(game: StaticLandGame, seat: number, scale: number, out: Float64Array, at: number): number {
  const player = game.players[seat];
  let [oneDie, twoDice, nextLap, building] = [0, 0, 0, 0];
  for (let distance = 1, square = player.position; distance <= RING_SIZE; distance++) {
    if (++square === RING_SIZE) square = 0;
    const land = game.lands[square];
    let value = square === BANK_SLOT ? BANK_GIFT : 0;
    if (land)
      value = !land.owner ? buildValue[0] : land.owner === player ? buildValue[land.level + 1] : -SWING[land.level];
    // Nearer squares weigh more, because the player will pass a square just ahead once more than a square just behind.
    nextLap += value * (RING_SIZE / 2 - distance);
    if (distance > 12) continue;
    oneDie += ONE_DIE[distance] * value;
    twoDice += TWO_DICE_ODDS[distance] * value;
    if (land && !land.owner) building += ONE_DIE[distance] * value;
  }
  out[at++] = oneDie / scale;
  out[at++] = twoDice / scale;
  out[at++] = Math.max(0, twoDice - TWO_DICE_COST - oneDie) / scale;
  out[at++] = nextLap / (3.5 * RING_SIZE * scale);
  out[at++] = building / scale;
  out[at++] = (JAIL_ODDS[player.position] * 1000) / scale;
  out[at++] = Math.min(player.money, 4000) / 2000 - 2;
  out[at++] = Math.log(1 + player.money / 500) / 2 - 2;
  for (let level = 0; level <= TOP_LEVEL; level++) out[at++] = counts[seat][level] / 8;
  return at;
}

function describeFull(game: StaticLandGame, out: Float64Array): void {
  const { mover } = game;
  const [me, other] = [game.players[mover], game.players[1 - mover]];
  const [mine, theirs] = [counts[mover].fill(0), counts[1 - mover].fill(0)];
  let [variance, myTolls] = [BANK_GIFT ** 2 * 2, 0];
  for (const land of game.lands) {
    if (!land?.owner) continue;
    (land.owner === me ? mine : theirs)[land.level]++;
    variance += SWING[land.level] * SWING[land.level];
    if (land.owner === me) myTolls += SWING[land.level];
  }

  const [myDrain, theirDrain] = [drain(mine, theirs), drain(theirs, mine)];
  const evenHorizon = (me.money + other.money) / (myDrain + theirDrain);
  const horizon = 1 / (1 / (evenHorizon + 1) + 1 / (4 * LONGEST_HORIZON));
  const shortest = Math.min(roundsLeft(me.money, myDrain), roundsLeft(other.money, theirDrain));
  const visits = VISITS_PER_ROUND * Math.min(horizon, LONGEST_HORIZON);
  const luck = Math.sqrt(variance * VISITS_PER_ROUND * horizon + 300 * horizon * horizon + 250_000);
  for (let level = TOP_LEVEL; level >= 0; level--) {
    buildValue[level] = Math.max(0, 0.6 * visits * gainPerVisit(level) - COST[level] + buildValue[level + 1] / 2);
  }

  const lead = (me.money - other.money) / luck;
  const finalLead = lead - (horizon * (myDrain - theirDrain)) / luck;
  let at = 0;
  out[at++] = 1;
  out[at++] = lead / 2;
  out[at++] = finalLead / 2;
  out[at++] = finalLead / (2 + Math.abs(finalLead));
  for (let level = 0; level <= TOP_LEVEL; level++)
    out[at++] = ((mine[level] - theirs[level]) * visits * SWING[level]) / (3 * luck);
  out[at++] = horizon / 150 - 1;
  out[at++] = Math.log(horizon) / 2 - 2;
  out[at++] = Math.log(1 + shortest) / 2 - 2;
  out[at++] = 1000 / luck;
  out[at++] = (other.numRoundsInJail * 1000) / luck;
  out[at++] = (other.numRoundsInJail * myTolls) / (RING_SIZE * luck);
  out[at++] = (other.numRoundsInJail * buildValue[0]) / luck;
  describeOutlook(game, 1 - mover, luck / 2, out, describeOutlook(game, mover, luck / 2, out, at));
}

/** In the quick game, the rounds left are known and land counts towards a player's worth. */
function describeQuick(game: StaticLandGame, out: Float64Array): void {
  const { mover } = game;
  const [me, other] = [game.players[mover], game.players[1 - mover]];
  const [mine, theirs] = [counts[mover].fill(0), counts[1 - mover].fill(0)];
  let [variance, myTolls, free] = [BANK_GIFT ** 2 * 2, 0, 0];
  for (const plot of game.lands) {
    if (plot && !plot.owner) free++;
    if (!plot?.owner) continue;
    (plot.owner === me ? mine : theirs)[plot.level]++;
    variance += SWING[plot.level] * SWING[plot.level];
    if (plot.owner === me) myTolls += SWING[plot.level];
  }

  const horizon = game.lastRound - game.round + 1 - mover / 2;
  const visits = VISITS_PER_ROUND * horizon;
  const luck = Math.sqrt(variance * visits + 4000 * horizon * horizon + 20_000);
  for (let level = TOP_LEVEL; level >= 0; level--) {
    buildValue[level] = Math.max(0, visits * gainPerVisit(level) - NET_COST[level] + buildValue[level + 1] / 2);
  }
  // On its own turn the first seat has paid the fixed cost once more than the second, so the lead adds that cost back.
  const lead = (game.worthOf(me) - game.worthOf(other) + (mover === 0 ? FIXED_COST : 0)) / luck;
  const finalLead = lead - (horizon * (drain(mine, theirs) - drain(theirs, mine))) / luck;
  let at = 0;
  out[at++] = 1;
  out[at++] = softsign(lead / 2);
  out[at++] = Math.max(-3, Math.min(3, finalLead / 2));
  out[at++] = softsign(finalLead);
  for (let level = 0; level <= TOP_LEVEL; level++)
    out[at++] = ((mine[level] - theirs[level]) * visits * SWING[level]) / (3 * luck);
  out[at++] = horizon / 25 - 1;
  out[at++] = 2 / (horizon + 1);
  out[at++] = ((mover - 0.5) * 1000) / luck;
  out[at++] = (free * buildValue[0]) / (4 * luck);
  out[at++] = (other.numRoundsInJail * 500) / luck;
  out[at++] = (other.numRoundsInJail * myTolls) / (RING_SIZE * luck);
  out[at++] = (other.numRoundsInJail * buildValue[0]) / luck;
  describeOutlook(game, 1 - mover, luck / 2, out, describeOutlook(game, mover, luck / 2, out, at));
}

export function describePosition(game: StaticLandGame, out: Float64Array): void {
  if (game.landCounts) describeQuick(game, out);
  else describeFull(game, out);
}

/** An Estimator gives the mover's chance to win as its turn opens. It leaves the position's features in the network. */
export type Estimator = (game: StaticLandGame) => number;

/** Makes an estimator that assumes that both players play their best. */
export function betweenEquals(network: Network): Estimator {
  return (game) => {
    describePosition(game, network.features);
    return network.predict();
  };
}

export const EXPLOIT_FEATURE_COUNT = FEATURE_COUNT + 3;

// Makes an estimator for a game in which seat `expert` follows the hints against a weak player. Its network has three
// more inputs: which of the two is on turn, whether the weak player avoids buying, and the time left.
export function againstTheWeak(network: Network, expert: number): Estimator {
  return (game) => {
    const { features } = network;
    describePosition(game, features);
    const side = game.mover === expert ? 1 : -1;
    const shunsLand = counts[1 - expert].every((count) => count === 0) ? Math.min(1, (game.round - 1) / 3) : 0;
    features[FEATURE_COUNT] = side;
    features[FEATURE_COUNT + 1] = side * shunsLand;
    features[FEATURE_COUNT + 2] = (side * (game.lastRound - game.round)) / game.lastRound;
    return network.predict();
  };
}
