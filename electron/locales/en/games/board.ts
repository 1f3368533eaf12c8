export const count = { squares: '{n} square | {n} squares', purchases: '{n} purchase | {n} purchases' };

export const table = {
  board: 'The board',
  inJail: 'In jail for {n} round | In jail for {n} rounds',
  goal: 'Goal {goal}',
  isOut: 'Out',
  worth: 'Worth {worth}',
  roundsLeft: '{n} round left | {n} rounds left',
  lastRound: 'Last round',
  leaving: 'You are out: your squares return to the bank, and you take no more turns.',
};

export const square = { jail: 'Jail', price: 'Buy' };

export const about = {
  square: '{square}, {district}.',
  throw: 'A throw of {points} lands here.',
  here: '{name} is here.',
};

export const status = {
  board: '{name} has {money}, and is at {square}.',
  owns: '{name} owns {squares}.',
  ownsNothing: '{name} owns nothing.',
  holding: '{square} ({charge})',
  answers: 'Y: {yes}. N: {no}.',
  worth: '{name} is worth {worth}.',
  out: '{name} is out.',
  gaveUp: '{name} gave up.',
};

export const landing = { upgrade: 'Up {amount}', nothing: 'Yours' };

export const ask = {
  priceWithFee: '{total} ({price} + {feeRate}% fee)',
  cannotAfford: 'You have only {balance}, which is not enough.',
  ruinous: 'This leaves you nothing for your next turn, and can lose you the game.',
  buy: {
    title: '{name}, buy {square}?',
    detail: 'An opponent would pay {charge} on each visit.',
    yes: 'Buy for {price}',
    no: 'Pass',
  },
  worthAdded: 'It counts as {added} of land, so your worth falls by {fall}.',
};

export const keys = { pace: 'Slower or faster. In a game that has a use for digits, only these keys set the speed' };

export const order = {
  neededForAutoplay: 'Autoplay needs to know how many dice to throw. Choose below.',
  buy: { always: 'Always buy', never: 'Never buy' },
};

export const log = {
  declined: { buy: '{name} does not buy.' },
  cannotPay: '{name} cannot afford it.',
  unpaid: '{name} has no money to pay {other}’s toll.',
  rolled: '{name} throws {faces}.',
  houseRolled: 'The casino throws {faces}.',
  moved: '{name} lands on {square}.',
  bought: '{name} now owns {square}.',
  raised: '{name} raises {square} to level {level}.',
  jailed: '{name} is in jail for {rounds}.',
  served: '{name} sits out a turn in jail.',
  released: '{name} sits out a turn, and leaves jail.',
  withFee: '{amount} (with a {fee} fee)',
  afterTax: '{amount} (after {tax} tax)',
  up: '{name} is up {amount}',
  down: '{name} is down {amount}',
  money: { deposit: '{name} starts with {amount}.', buy: '{name} pays {amount} to buy.' },
  leftGame: '{name} is out, and their squares return to the bank.',
  wentOut: '{name} is out',
  gaveUpGame: '{name} gave up, and their squares return to the bank.',
};

export const coach = { step: { buy: { yes: 'Buy', no: 'Do not buy' } } };

export const reason = { deposit: 'Opening deposit', buy: 'Purchase' };

export const result = { ruin: '{loser} ran out of money in round {round}.' };

export const tip = {
  deposit: 'Point at any square to see what it does. Press R for the rules.',
  rolled: 'Tokens move clockwise by the throw. Any key that answers also hurries a move along.',
  buy: 'The square now charges your opponents on every visit. “From now on” answers such questions for you.',
  jailed: 'In jail you miss turns, but you still collect from visitors.',
};

export const waiting = {
  roll: 'the game was waiting for a die, "roll 1" to "roll 6"',
  offer: 'the game was waiting for "{question} yes" or "{question} no"',
};

export const clause = {
  line: '{name} {clauses}.',
  comma: ', ',
  rolled: 'throws {faces}',
  moved: 'throws {faces} to {square}',
  bought: 'buys it',
  raised: 'raises it to level {level}',
  served: 'sits in jail',
  unpaid: 'has no money to pay {other}’s toll',
};

/** Why a game was won: for each `reason`, what the winner did better than the runner-up. */
export const edge = { buy: '{winner} spent {amount} less on buying squares than {loser}.' };

export const fact = {
  costs: 'costs {cost}',
  free: 'costs nothing',
  leaves: 'leaves {left}',
  staysFree: 'The square stays for sale',
};
