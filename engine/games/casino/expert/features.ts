import type { Network } from '../../../coach/network.ts';
import { CORNERS, DEPOSIT, GO_BONUS, GOAL, RING_SIZE } from '../constants.ts';
import type { Race } from './race.ts';

export const FEATURE_COUNT = 43;

export const MEAN_THROW = 3.5;

/** A square's nearness is the mean of `patience ** n`, where n is the turns until a token lands on a Casino. */
export function nearnessToBet(patience: number): number[] {
  const nearness = Array<number>(RING_SIZE).fill(0);
  for (let sweep = 0; sweep < 300; sweep++) {
    nearness.forEach((_, from) => {
      let sum = 0;
      for (let points = 1; points <= 6; points++) {
        const square = (from + points) % RING_SIZE;
        sum += CORNERS[square] === 'bet' ? 1 : nearness[square] * (CORNERS[square] === 'jail' ? patience : 1);
      }
      nearness[from] = (patience * sum) / 6;
    });
  }
  return nearness;
}

function centred(nearness: number[]): number[] {
  const mean = nearness.reduce((sum, value) => sum + value) / RING_SIZE;
  return nearness.map((value) => 5 * (value - mean));
}

/** These tables are computed on first use, so that the app starts quickly. */
let nearnesses: number[][] | undefined;

/** Writes one seat's features into `out` from index `at`, and returns the index after the last of them. */
function describeSeat(race: Race, seat: number, out: Float64Array, at: number): number {
  const [soon, later] = (nearnesses ??= [0.7, 0.93].map(nearnessToBet).map(centred));
  const balance = race.balances[seat];
  const position = race.positions[seat];
  const owed = race.owed[seat];
  const toPay = race.fines[seat];
  let justAhead = 0;
  for (let points = 1; points <= 6; points++) justAhead += toPay[(position + points) % RING_SIZE];
  const netPerTurn = (race.owed[1 - seat] - owed) / RING_SIZE;
  const lapsToGoal = Math.floor((GOAL - balance) / GO_BONUS);
  const turnsToGoal = ((lapsToGoal + 1) * RING_SIZE - position) / MEAN_THROW;
  const stake = Math.min(1, balance / DEPOSIT);
  const poverty = 150 / (balance + 150);

  out[at++] = (2 * balance) / GOAL - 1;
  out[at++] = 2 * Math.sqrt(balance / GOAL) - 1;
  out[at++] = 2 * stake - 1;
  out[at++] = Math.min(1, (3 * balance) / DEPOSIT);
  out[at++] = Math.max(0, balance / DEPOSIT - 2);
  out[at++] = Math.log(balance + 100) / 2 - 4;
  out[at++] = 2 * poverty;
  out[at++] = 10 / (turnsToGoal + 5);
  out[at++] = 60 / (turnsToGoal + 60);
  out[at++] = soon[position];
  out[at++] = later[position];
  out[at++] = soon[position] * stake;
  out[at++] = later[position] * stake;
  out[at++] = position / RING_SIZE - 0.5;
  out[at++] = (2 * poverty * position) / RING_SIZE;
  out[at++] = owed / 600;
  out[at++] = (30 * netPerTurn) / (balance + 1000);
  out[at++] = (30 * netPerTurn) / (GOAL - balance + 1000);
  out[at++] = (poverty * justAhead) / 100;
  out[at++] = justAhead / (GOAL - balance + 300);
  return at;
}

/** Writes all the features of a position into `out`, from the point of view of `seat`. */
function describe(race: Race, seat: number, out: Float64Array): void {
  const { balances, inJail } = race;
  out[0] = 1;
  out[1] = Number(inJail[1 - seat]) - Number(inJail[seat]);
  out[2] = (balances[seat] - balances[1 - seat]) / (balances[seat] + balances[1 - seat]);
  describeSeat(race, 1 - seat, out, describeSeat(race, seat, out, 3));
}

/** An Estimator gives the mover's chance to win as its turn opens. */
export type Estimator = (race: Race) => number;

/** Makes an estimator that assumes that both players play their best. */
export function betweenEquals(network: Network): Estimator {
  return (race) => {
    describe(race, race.mover, network.features);
    return network.predict();
  };
}
