import { Player as DynamicPlayer } from '../../../engine/games/land/player.ts';
import { FastDice } from '../../../engine/games/land/static/fast-dice.ts';
import { StaticLandGame } from '../../../engine/games/land/static/game.ts';
import { Player as StaticPlayer } from '../../../engine/games/land/static/player.ts';
import { greedyPolicy, simulate, steadyPolicy, type Policy } from '../../../engine/games/land/static/simulate.ts';
import { terms } from '../../../engine/games/land/terms.ts';
import { interleaved, milliseconds, report } from '../measure.ts';

const ROUNDS = 7;
const SIMULATED_GAMES = 20_000;
const PAYMENTS = 2_000_000;

async function benchSimulator(name: string, policy: Policy): Promise<void> {
  const game = new StaticLandGame();
  const playAll = (dice: Pick<FastDice, 'throw'>): void => {
    for (let count = 0; count < SIMULATED_GAMES; count++) simulate(game, policy, dice);
  };
  const [playing] = await interleaved(ROUNDS, [() => milliseconds(() => playAll(new FastDice('bench')))]);

  let throws = 0;
  const counted = new FastDice('bench');
  playAll({ throw: () => (throws++, counted.throw()) });
  const throwAll = (dice: FastDice): void => {
    for (let count = 0; count < throws; count++) dice.throw();
  };
  const [throwing] = await interleaved(ROUNDS, [() => milliseconds(() => throwAll(new FastDice('bench')))]);

  report(
    `the Land simulator, ${name} against itself`,
    (1000 * SIMULATED_GAMES) / playing,
    'games a second (aim: 50,000)',
  );
  report('one simulated game', (1000 * playing) / SIMULATED_GAMES, 'µs');
  report(`throwing its ${Math.round(throws / SIMULATED_GAMES)} dice alone`, (1000 * throwing) / SIMULATED_GAMES, 'µs');
}

async function benchPayments(): Promise<void> {
  const [dynamic, fixed] = [new DynamicPlayer(0, () => undefined), new StaticPlayer()];
  // The amounts vary so that the loop is not optimised away, and cancel out so that the money stays small.
  const payDynamically = (): void => {
    for (let count = 0; count < PAYMENTS; count++)
      terms.local({ due: count & 63, income: ~count & 63 }, () => dynamic.payDue());
  };
  const payStatically = (): void => {
    for (let count = 0; count < PAYMENTS; count++) fixed.payDue(count & 63, 0, ~count & 63, 0);
  };
  const times = await interleaved(ROUNDS, [() => milliseconds(payDynamically), () => milliseconds(payStatically)]);
  report('a payment in dynamic scope', (1e6 * times[0]) / PAYMENTS, 'ns');
  report('a payment in static scope', (1e6 * times[1]) / PAYMENTS, 'ns');
}

export async function benchScopes(): Promise<void> {
  await benchSimulator('greedy', greedyPolicy);
  await benchSimulator('steady', steadyPolicy);
  await benchPayments();
}
