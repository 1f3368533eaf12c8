// Solves a model of Casino Monopoly by value iteration. Tokens are left out: a Casino, GO, a fine
// and a square for sale each just come up, at the rate at which they do on the real ring.
import {
  afterBet,
  betSizes,
  CELL_COUNT,
  lookUp,
  reversed,
  standingAt,
  type Judge,
  type Standing,
} from '../../engine/casino/expert/grid.ts';
import * as tariff from '../../engine/casino/tariff.ts';

const STREET_SQUARES = tariff.RING_SIZE - 4;
const MEAN_PRICE = (tariff.LOWEST_PRICE + tariff.HIGHEST_PRICE) / 2;
/** How often each comes up while a token makes as many moves as the ring has squares. */
const RATES = { casino: 2, go: 3.5, street: STREET_SQUARES };
const ALL_RATES = RATES.casino + RATES.go + RATES.street;

/** The expert does not know whom it faces, so it prepares for buyers who bet these shares of their balance. */
const FIELD = [
  { share: 0.02, weight: 0.4 },
  { share: 0.3, weight: 0.6 },
];

const ROUNDS = 50;
/** Choosing bets costs far more than the other events, and the choices settle sooner. */
const SWEEPS_PER_ROUND = 25;

const STANDINGS = Array.from({ length: CELL_COUNT }, (_, cell) => standingAt(cell));

interface Plan {
  stake: number;
  buys: boolean;
}

/** The more of the street an owner has, the likelier that a neighbour doubles the fine. */
function meanFine(share: number): number {
  const alone = (1 - share) ** 2;
  return (MEAN_PRICE * (alone * tariff.FINE_RATE + (1 - alone) * tariff.FINE_RATE_WITH_NEIGHBOUR)) / 100;
}

function afterPurchase(standing: Standing): Standing {
  return { ...standing, mine: standing.mine - MEAN_PRICE, myStreet: standing.myStreet + 1 / STREET_SQUARES };
}

/** A player's chance after one thing has happened to them. */
function afterEvent(standing: Standing, { stake, buys }: Plan, now: number, judge: Judge): number {
  const { mine, theirs, myStreet, theirStreet } = standing;
  const fine = meanFine(theirStreet);
  const forSale = 1 - myStreet - theirStreet;
  const offered = forSale > 0 && buys ? judge(afterPurchase(standing)) : now;
  const fined = theirStreet > 0 ? judge({ ...standing, mine: mine - fine, theirs: theirs + fine }) : now;
  const onStreet = myStreet * now + theirStreet * fined + forSale * offered;
  const pastGo = judge({ ...standing, mine: mine + tariff.GO_BONUS });
  return (RATES.casino * afterBet(standing, stake, judge) + RATES.go * pastGo + RATES.street * onStreet) / ALL_RATES;
}

function bestPlan(standing: Standing, table: Float64Array): Plan {
  const judge: Judge = (after) => lookUp(table, after);
  const sizes = [0, ...betSizes(Math.floor(standing.mine))];
  const chances = sizes.map((size) => afterBet(standing, size, judge));
  return {
    stake: sizes[chances.indexOf(Math.max(...chances))],
    buys: judge(afterPurchase(standing)) > judge(standing),
  };
}

/** My chance in every cell. My plan may depend on the table so far, and theirs is fixed. */
function solve(myPlan: typeof bestPlan, theirPlan: (standing: Standing) => Plan): Float64Array {
  const table = Float64Array.from(STANDINGS, ({ mine, theirs }) => mine / (mine + theirs));
  const myChance: Judge = (standing) => lookUp(table, standing);
  const theirChance: Judge = (standing) => 1 - myChance(reversed(standing));
  const theirPlans = STANDINGS.map((standing) => theirPlan(reversed(standing)));
  for (let round = 0; round < ROUNDS; round++) {
    const myPlans = STANDINGS.map((standing) => myPlan(standing, table));
    for (let sweep = 0; sweep < SWEEPS_PER_ROUND; sweep++) {
      STANDINGS.forEach((standing, cell) => {
        const afterMine = afterEvent(standing, myPlans[cell], table[cell], myChance);
        const afterTheirs = 1 - afterEvent(reversed(standing), theirPlans[cell], 1 - table[cell], theirChance);
        table[cell] = (afterMine + afterTheirs) / 2;
      });
    }
  }
  return table;
}

/** Two tables of chances, in ten-thousandths: against the field, and against a player like the expert itself. */
export function trainCasino(): Record<'againstField' | 'againstEqual', number[]> {
  const replies = FIELD.map(({ share }) =>
    solve(bestPlan, ({ mine }) => ({ stake: share * mine, buys: mine > MEAN_PRICE + 1 })),
  );
  const againstField = replies[0].map((_, cell) =>
    FIELD.reduce((sum, { weight }, index) => sum + weight * replies[index][cell], 0),
  );
  const expertPlan = (standing: Standing): Plan => bestPlan(standing, againstField);
  const packed = (table: Float64Array): number[] => Array.from(table, (chance) => Math.round(chance * 10_000));
  return { againstField: packed(againstField), againstEqual: packed(solve(expertPlan, expertPlan)) };
}
