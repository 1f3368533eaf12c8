import { CASINO as F } from '../../figures.ts';
import { squareNames } from '../../messages.ts';

export const game = {
  casino: {
    name: 'Casino Monopoly',
    pitch: `Buy up the street, then try your nerve at the casino. The first past ${F.goal} wins.`,
    facts: '2 to 4 players · dice and nerve',
    chart: 'Balances, round by round',
    go: 'Throw, {name}',
  },
};

export const record = {
  fastestWin: { casino: 'Fewest rounds to win' },
  bestScore: { casino: 'Highest winning balance' },
};

export const rules = {
  casino: {
    aim: {
      title: `Be first past ${F.goal}`,
      text: `Throw one die and move clockwise. Passing GO pays ${F.goBonus}, and Jail costs one turn. Pass ${F.goal} and you win; reach $0 and you lose.`,
      ruling: `Each game starts with ${F.deposit}, on a ring of ${F.squares} squares. Landing on GO pays too. Giving up loses.`,
    },
    street: {
      title: 'Buy up the street',
      text: `Squares cost ${F.lowestPrice} to ${F.highestPrice}. A visitor is fined ${F.fineRate}% of the price, or ${F.doubledFineRate}% if the owner also has a square next to it.`,
      ruling: 'Halves round up, and the owner gets the fine in full. A square that you cannot afford is not offered.',
    },
    bet: {
      title: 'Try the Casino',
      text: 'Bet on low (1–3) or high (4–6), and the casino throws a die. A wrong call loses the bet, and a right one gains twice the bet.',
      ruling: `You may bet all you have. A right call on $100 adds ${F.winOn100}.`,
    },
    several: {
      title: 'Three or four players',
      text: 'A fine goes to the square’s owner, and doubles only beside a square of that same owner. Whoever reaches $0, or gives up, is out: their squares return to the bank, and the others play on. The last player in wins, unless someone passes the goal first.',
      ruling: 'After the winner rank those still in, the richest first, and then those who are out, the latest first.',
    },
  },
};

export const opponent = {
  minnow: { casino: 'Stakes all it has at every Casino.' },
  crab: { casino: `Buys everything, and never bets more than ${F.smallBet}.` },
  heron: { casino: 'Bets a cool quarter of its money, every time.' },
  octopus: { casino: 'Sizes each bet to the state of the race.' },
};

export const house = {
  evenMoney: 'Even-money bets',
  evenMoneyHint: 'A right call gains the bet once. The standard 2 to 1 favours the player.',
  goal: 'Goal',
  goalOf: 'Goal of {goal}',
};

/** Said instead while a house rule is in force: the rule, then the key of the message that it replaces. */
export const under = {
  goal: {
    game: { casino: { pitch: 'Buy up the street, then try your nerve at the casino. The first past {goal} wins.' } },
    rules: {
      casino: {
        aim: {
          title: 'Be first past {goal}',
          text: `Throw one die and move clockwise. Passing GO pays ${F.goBonus}, and Jail costs one turn. Pass {goal} and you win; reach $0 and you lose.`,
        },
      },
    },
  },
  evenMoney: {
    rules: {
      casino: {
        bet: {
          text: 'Bet on low (1–3) or high (4–6), and the casino throws a die. A wrong call loses the bet, and a right one gains as much as the bet.',
          ruling: 'You may bet all you have. A right call on $100 adds $100.',
        },
      },
    },
  },
};

export const count = { bets: '{n} bet | {n} bets' };

export const square = { go: 'GO', bet: 'Casino', charge: { casino: 'Fine' }, doubled: '×2' };

export const about = {
  casino: {
    jail: 'Jail. You miss one turn.',
    free: 'For sale at {price}. Its fine would be {charge}, or twice that next to another of the owner’s.',
    owned: '{owner}’s. The fine is {charge}: {rate}% of its price of {price}.',
    doubled: '{owner}’s. The fine is {charge}: {rate}% of its price of {price}, because {owner} also owns a neighbour.',
    go: 'GO. Passing it or landing on it pays {pays}.',
    bet: 'A Casino. You may bet on one throw of a die.',
  },
};

export const status = { bet: 'You have {balance}. Type a sum, and Y bets it. N declines.' };

export const ask = {
  bet: {
    title: '{name}, place a bet at {square}?',
    placeholder: 'How much?',
    odds: 'The casino throws one die, and pays {payout} to 1 on a right call.',
    amount: 'Bet',
    slider: 'Size of the bet',
    call: 'Your call',
    high: 'High 4–6',
    low: 'Low 1–3',
    preset: { hundred: '100', quarter: 'Quarter', half: 'Half', all: 'All' },
    ifWon: 'If right, you have {balance}',
    ifWonGame: 'If right, you have {balance} and win',
    ifLost: 'If wrong, you have {balance}',
    ruinous: 'This is all you have. A wrong call loses the game.',
    yes: 'Bet {amount} on {call}',
    no: 'No bet',
    problem: {
      empty: 'Type how much to bet.',
      notNumber: 'Type the bet in digits, such as 1,000.',
      fraction: 'A bet is a whole number, with no decimal point.',
      tooSmall: `The smallest bet is ${F.smallestBet}.`,
      tooLarge: 'You cannot bet more than your {balance}.',
    },
    place: 'Bet',
  },
};

export const order = {
  bet: {
    hundred: `${F.smallBet} on {call}`,
    quarter: 'A quarter on {call}',
    half: 'Half on {call}',
    never: 'Never bet',
  },
};

export const log = {
  declined: { bet: '{name} does not bet.' },
  bet: { high: '{name} bets {amount} on high.', low: '{name} bets {amount} on low.' },
  money: {
    go: '{name} collects {amount} at GO.',
    finePaid: '{name} pays {other} a fine of {amount}.',
    fineReceived: '{name} receives {amount}.',
    betWon: '{name} wins {amount}.',
    betLost: '{name} loses {amount}.',
  },
};

export const coach = { step: { bet: { yes: 'Bet {amount}', no: 'No bet' } } };

export const reason = {
  go: 'Passed GO',
  finePaid: 'Fine paid',
  fineReceived: 'Fine received',
  betWon: 'Bet won',
  betLost: 'Bet lost',
};

export const result = { goal: '{winner} passed the goal in round {round}.' };

export const tip = {
  go: `Every lap pays ${F.goBonus} at GO.`,
  finePaid: `A fine is ${F.fineRate}% of the square’s price, or ${F.doubledFineRate}% if the owner has a neighbour too.`,
  bet: 'The casino throws one die. A right call gains, and a wrong one loses the bet.',
};

export const why = {
  betToWin:
    'A right call on {stake} wins the game, and a wrong one still leaves {left}. @:{against} cannot win it now.',
  allInToWin:
    'All {stake} makes the game a coin toss, which is better than your chances otherwise. @:{against} cannot win it now.',
  betMore: 'The odds are with you: a bet of {stake} gains {gain} on average. @:{against} gains {otherGain}.',
  otherBet: 'A bet of {other}',
  noBet: 'Not betting',
  enoughToWin:
    '{stake} is already enough to win the game. A wrong call then leaves {left}, and on {other} only {otherLeft}.',
  stayAlive: 'Staking everything loses the game half the time. The advice leaves you at least {left} to play on with.',
  keepSome: 'Keep enough for the next Casino: at worst this leaves {left}, and a bet of {other} only {otherLeft}.',
  ruinous: 'It costs all you have, which loses the game at once.',
  finesPay:
    'It costs {cost} and fines {fine}, so {count} visits repay it. Once it is yours, you never pay a fine here.',
  keepStake:
    'It takes {cost} of your {balance}, and needs {count} visits at {fine} to repay that. The money does more at the Casino.',
};

export const fault = {
  pricesMissing: `Casino Monopoly needs "prices" in its "setup": a list of ${F.squares} entries.`,
  priceCount: `The set-up must have ${F.squares} prices, but it has {count}.`,
  priceOnCorner: 'Square {square} is a corner, so its price must be null, not {value}.',
  priceRange: `The price of square {square} must be a whole number from ${F.priceRange[0]} to ${F.priceRange[1]}, not {value}.`,
  alteredPrice: 'The price of square {number} was altered: it is {found}, but the seed gives {expected}.',
};

export const waiting = {
  bet: 'the game was waiting for "bet no", or a bet from 1 to the balance of {balance} on high or low',
};

export const habit = {
  betsSmall: {
    name: 'Betting small',
    did: 'You bet too little once: about {share}% of your money, where the coach would bet {betterShare}%. | You bet too little {count} times: about {share}% of your money, where the coach would bet {betterShare}% on average.',
  },
  betsLarge: {
    name: 'Betting too much',
    did: 'You bet too much once: about {share}% of your money, where the coach would bet {betterShare}%. | You bet too much {count} times: about {share}% of your money, where the coach would bet {betterShare}% on average.',
  },
  buysDear: {
    name: 'Spending your stake',
    did: 'Buying a shop cost you once. | Buying a shop cost you {count} times.',
  },
  passesShops: {
    name: 'Passing up shops',
    did: 'Passing on a shop cost you once. | Passing on a shop cost you {count} times.',
  },
};

export const clause = {
  bet: { high: 'bets {amount} on High', low: 'bets {amount} on Low' },
  money: { go: 'collects {amount}', finePaid: 'pays {other} {amount}', betWon: 'wins {amount}', betLost: 'loses it' },
};

export const call = {
  high: 'High',
  low: 'Low',
};

export const moment = {
  rides: 'The game rides on this die',
};

export const edge = {
  go: '{winner} collected {amount} more at GO than {loser}.',
  finePaid: '{winner} paid {amount} less in fines than {loser}.',
  fineReceived: '{winner} collected {amount} more in fines than {loser}.',
  betWon: '{winner} won {amount} more on right calls than {loser}.',
  betLost: '{winner} lost {amount} less on wrong calls than {loser}.',
};

export const district = {
  casino: { 0: 'in the Fish Market', 1: 'in the Boatyards', 2: 'on the Promenade', 3: 'in the Old Town' },
};

export const place = {
  casino: squareNames(
    'GO, Cod Quay, Eel Alley, Oyster Row, Kipper Lane, Mussel Walk, Sprat Corner, Salt Wharf, Ice House, Net Loft',
    'Pearl Casino, Rope Walk, Tar Yard, Keel Dock, Mast Pond, Anchor Forge, Sail Shed, Oar Slip, Pilot Stairs',
    'Harbour Jail, Pier Gate, Toffee Kiosk, Parasol Bay, Shell Arcade, Sunset Deck, Kite Beach, Candy Parade, Ferris Green, Lido Steps',
    'Coral Casino, Lantern Way, Bell Court, Tea Terrace, Clock Square, Inn Passage, Chapel Hill, Map Street, Mint House',
  ),
};

export const fact = {
  ifRight: 'If right, {left}',
  ifRightWins: 'If right, {left} and the game',
  ifWrong: 'if wrong, {left}',
  ifWrongLoses: 'if wrong, you lose the game',
  keeps: 'Keeps {left}',
  fines: 'Fine {fine}',
};

export const thumb = {
  betJustEnough: 'When one bet can pass the goal, bet just enough for that.',
  betTwoThirds: 'With under {money}, bet two thirds of it, as long as your opponent has under {other}.',
  betAThird: 'With {money} or more but no bet that can win, bet a third, as long as your opponent has under {other}.',
  passNearTheEnd: 'Once your opponent has {money}, buy nothing.',
  buyInALongGame: 'While your opponent has {money} or less, buy any square that costs up to a quarter of your money.',
};
