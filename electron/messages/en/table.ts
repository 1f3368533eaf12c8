export const count = {
  cards: '{n} card | {n} cards',
  flips: '{n} flip | {n} flips',
  turns: '{n} turn | {n} turns',
  rounds: '{n} round | {n} rounds',
  squares: '{n} square | {n} squares',
  games: '{n} game | {n} games',
  catches: '{n} catch | {n} catches',
  outs: '{n} player out | {n} players out',
  built: '{n} purchase | {n} purchases',
  bets: '{n} bet | {n} bets',
};

export const speed = { label: 'Speed', relaxed: 'Relaxed', normal: 'Normal', fast: 'Fast', instant: 'Instant' };

export const table = {
  label: 'The table',
  leave: 'Leave table',
  round: 'Round {round}',
  roundOf: 'Round {round} of {rounds}',
  board: 'The board',
  announcements: 'Moves',
  pace: 'Pace',
  autoplay: 'Autoplay',
  pause: 'Pause',
  resume: 'Resume',
  skipToChoice: 'Skip to my next choice',
  skipToEnd: 'Skip to the end',
  flip: 'Flip a card, {name}',
  throw: 'Throw, {name}',
  giveUp: 'Give up',
  giveUpTitle: 'Give up, {name}?',
  giveUpText: '{winner} wins, and the game counts as a loss. To stop for now, leave the table instead: the game waits.',
  undo: 'Undo',
  undoTitle: 'Undo, and play on as practice?',
  undoText:
    'This game counts as abandoned. You go back to your last choice, with the same dice to come, outside the statistics.',
  stopped: 'The game is waiting at its last saved step',
  cannotOpen: 'This game cannot be opened',
  row: 'The row',
  out: 'Out',
  inJail: 'In jail for {n} turn | In jail for {n} turns',
  goal: 'Goal {goal}',
};

export const square = { bank: 'Bank', jail: 'Jail', go: 'GO', casino: 'Casino' };

export const about = {
  square: 'Square {square}.',
  bank: 'The Bank. Landing here pays {pays}. Passing it pays nothing.',
  go: 'GO. Passing it or landing on it pays {pays}.',
  casino: 'A Casino. You may bet on one throw of a die.',
  land: {
    jail: 'Jail. You miss two turns, or one if you pay bail.',
    free: 'For sale at {price}, with the fee. Its toll would be {charge}.',
    owned: '{owner}’s land. The toll is {charge} because it is at level {level}, and {rate}% of that goes in tax.',
  },
  street: {
    jail: 'Jail. You miss one turn.',
    free: 'For sale at {price}. Its fine would be {charge}, or twice that next to another of the owner’s.',
    owned: '{owner}’s. The fine is {charge}: {rate}% of its price of {price}.',
    doubled: '{owner}’s. The fine is {charge}: {rate}% of its price of {price}, because {owner} also owns a neighbour.',
  },
  throw: 'A throw of {points} lands here.',
  here: '{name} is here.',
};

export const status = {
  board: '{name} has {money}, and is on square {square}.',
  hand: '{name} has {cards}.',
  row: 'The row is {cards}.',
  emptyRow: 'The row is empty.',
  owns: '{name} owns {squares}.',
  ownsNothing: '{name} owns nothing.',
  holding: 'square {square} ({charge})',
  answers: 'Y: {yes}. N: {no}.',
  bet: 'You have {balance}. Y bets the amount in the field, and N declines.',
  pressSpace: '{action}: press Space.',
};

export const order = {
  title: 'Standing orders',
  fromNowOn: 'From now on:',
  withdraw: 'Withdraw: {order}',
  'two-dice': { always: 'Always two dice', never: 'Never two dice' },
  buy: { always: 'Always buy', never: 'Never buy' },
  upgrade: { upTo: 'Upgrade to level {level}', never: 'Never upgrade' },
  bail: { always: 'Always pay bail', never: 'Never pay bail' },
  bet: { hundred: 'Bet $100', quarter: 'Bet a quarter', half: 'Bet half', never: 'Never bet' },
};

export const reach = { buy: 'Buy {amount}', upgrade: 'Up {amount}', nothing: 'Yours' };

export const ask = {
  priceWithFee: '{total} ({price} + {feeRate}% fee)',
  cannotAfford: 'You have only {balance}, which is not enough.',
  ruinous: 'This leaves you nothing for your next turn, and can lose you the game.',
  'two-dice': {
    title: '{name}, one die or two?',
    detail: 'The numbered squares show where each throw would take you.',
    yes: 'Two dice for {price}',
    no: 'One die',
  },
  buy: {
    title: '{name}, buy square {square}?',
    detail: 'Your opponent would pay {charge} on each visit.',
    yes: 'Buy for {price}',
    no: 'Pass',
  },
  upgrade: {
    title: '{name}, raise square {square} to level {level}?',
    detail: 'Its toll would rise to {charge}.',
    yes: 'Upgrade for {price}',
    no: 'Pass',
  },
  bail: {
    title: '{name}, pay bail?',
    detail: 'With bail you miss one turn, and without it two.',
    yes: 'Pay {price}',
    no: 'Stay in jail',
  },
  bet: {
    title: '{name}, place a bet?',
    amount: 'Bet',
    slider: 'Size of the bet',
    call: 'Your call',
    high: 'High 4–6',
    low: 'Low 1–3',
    preset: { hundred: '100', quarter: 'Quarter', half: 'Half', all: 'All' },
    ifWon: 'Win: {balance}',
    ifWonGame: 'Win: {balance}, and the game',
    ifLost: 'Lose: {balance}',
    ruinous: 'This is all you have. A wrong call loses the game.',
    yes: 'Bet {amount}',
    no: 'No bet',
    problem: {
      empty: 'Type how much to bet.',
      notNumber: 'Type the bet in digits, such as 1,000.',
      fraction: 'A bet is a whole number, with no decimal point.',
      tooSmall: 'The smallest bet is $1.',
      tooLarge: 'You cannot bet more than your {balance}.',
    },
  },
};

export const log = {
  title: 'Latest moves',
  dealt: 'Each player is dealt {cards}.',
  played: '{name} plays {card}.',
  caught: '{name} catches {count} cards.',
  out: '{name} has no cards left, and is out.',
  turn: '{name}’s turn',
  declined: {
    'two-dice': '{name} takes one die.',
    buy: '{name} does not buy.',
    upgrade: '{name} does not upgrade.',
    bail: '{name} does not pay bail.',
    bet: '{name} does not bet.',
  },
  cannotPay: '{name} cannot afford it.',
  bet: { high: '{name} bets {amount} on high.', low: '{name} bets {amount} on low.' },
  rolled: '{name} throws {faces}.',
  casinoRolled: 'The casino throws {faces}.',
  moved: '{name} lands on square {square}.',
  bought: '{name} now owns square {square}.',
  raised: '{name} raises square {square} to level {level}.',
  jailed: '{name} is in jail, and will miss {turns}.',
  served: '{name} sits out a turn in jail.',
  released: '{name} sits out a turn, and leaves jail.',
  withFee: '{amount} (with a {fee} fee)',
  afterTax: '{amount} (after {tax} tax)',
  money: {
    deposit: '{name} starts with {amount}.',
    fixedCost: '{name} pays the {amount} fixed cost.',
    twoDice: '{name} pays {amount} for two dice.',
    bail: '{name} pays {amount} in bail.',
    buy: '{name} pays {amount} to buy.',
    upgrade: '{name} pays {amount} to upgrade.',
    tollPaid: '{name} pays {other} a toll of {amount}.',
    tollReceived: '{name} receives {amount}.',
    bank: '{name} receives {amount} from the Bank.',
    go: '{name} collects {amount} at GO.',
    finePaid: '{name} pays {other} a fine of {amount}.',
    fineReceived: '{name} receives {amount}.',
    betWon: '{name} wins {amount}.',
    betLost: '{name} loses {amount}.',
  },
  up: '{name} is up {amount}',
  down: '{name} is down {amount}',
  skipped: 'Skipped: {happened}.',
  skippedMoney: 'Skipped: {happened}. {changes}.',
};

export const result = {
  wins: '{name} wins!',
  draw: 'A draw',
  lastHand: '{winner} is the last with cards, in round {round}.',
  flipLimit: 'Nobody had won after 100,000 flips.',
  ruin: '{loser} ran out of money in round {round}.',
  goal: '{winner} passed the goal in round {round}.',
  roundLimit: 'The short game ended after round {round}.',
  quit: '{loser} gave up in round {round}.',
  rematch: 'Rematch',
  details: 'Review',
  home: 'Home',
};

export const playback = {
  badge: 'Replay',
  watch: 'Watch',
  back: 'Back',
  controls: 'Replay controls',
  play: 'Play',
  previous: 'Step back',
  next: 'Step forward',
  position: 'Step {step} of {steps}',
  turn: 'Turn {turn}',
  slider: 'Place in the game',
};
