import { LAND as F } from '../../figures.ts';
import { squareNames } from '../../messages.ts';

export const game = {
  land: {
    name: 'Land Monopoly',
    pitch: 'Buy land, build on it and collect tolls, while every turn costs you. Be the last with money.',
    facts: '2 to 4 players · dice and judgement',
    chart: 'How rich each player is, round by round',
    go: 'Throw, {name}',
    quick: { terms: '{rounds}. The richest wins, with land at half its price.', takes: 'About 4 minutes' },
    full: {
      terms: 'About 160 rounds. The last with money wins.',
      takes: '5 minutes with standing orders, much longer by hand',
    },
  },
};

export const record = { fastestWin: { land: 'Fewest rounds to win' }, bestScore: { land: 'Highest winning balance' } };

export const rules = {
  land: {
    aim: {
      title: 'Outlast the others',
      text: `You each start with ${F.opening}, and every turn costs ${F.fixedCost}. Throw one die, or pay ${F.twoDice} for two, and move clockwise.`,
      ruling: 'You lose by ending your own turn with $0, so the Bank can still save you. You may give up at any time.',
    },
    build: {
      title: 'Buy, build and collect',
      text: `Free land costs ${F.costs[0]}. Each time you land on your own, you may raise it a level: ${F.costs[1]}, ${F.costs[2]}, then ${F.costs[3]}. Visitors pay ${F.tolls[0]}, ${F.tolls[1]}, ${F.tolls[2]} or ${F.tolls[3]}, of which ${F.taxRates[0]}%, ${F.taxRates[1]}%, ${F.taxRates[2]}% or ${F.taxRates[3]}% goes in tax.`,
      ruling: 'The owner gets what was really paid, less tax, rounded down. At level 3 nothing is asked.',
    },
    corners: {
      title: 'The Bank and the Jails',
      text: `Landing on the Bank pays ${F.bankGift}; passing it pays nothing. In Jail you miss two turns, or one if you pay ${F.bail} in bail. The ${F.fixedCost} is due in jail too.`,
    },
    several: {
      title: 'Three or four players',
      text: 'A toll goes to the square’s owner. Whoever ends their turn with $0, or gives up, is out: their land returns to the bank, bare, and the others play on. The last player in wins at once.',
      ruling: 'After the winner rank those still in, the richest first, and then those who are out, the latest first.',
    },
    quick: {
      title: 'Worth, in the quick game',
      text: `The quick game ends after ${F.quickRounds} rounds, and the greatest worth wins. Worth is your money plus half the price of your land, without fees: ${F.worths[0]}, ${F.worths[1]}, ${F.worths[2]} or ${F.worths[3]} a square at level 0, 1, 2 or 3. A late purchase has no time to earn the rest back.`,
    },
  },
};

export const opponent = {
  minnow: { land: 'Darts about, and decides everything on a whim.' },
  crab: { land: 'Grabs every square, and builds as high as it can.' },
  heron: { land: 'Buys widely, builds low and waits.' },
  octopus: { land: 'Weighs every throw, and knows when to stop building.' },
};

export const house = { landCounts: 'Land counts' };

export const under = {
  rounds: {
    game: {
      land: {
        pitch: 'Buy land, build on it and collect tolls, while every turn costs you. Be the richest after {rounds}.',
      },
    },
    rules: {
      land: {
        aim: {
          title: 'Be the richest after {rounds}',
          text: `You each start with ${F.opening}, and every turn costs ${F.fixedCost}. Throw one die, or pay ${F.twoDice} for two, and move clockwise. After {rounds} the richest player wins, and a tie for the lead is a draw.`,
        },
      },
    },
    tip: {
      fixedCost: `Every turn costs ${F.fixedCost}, even in jail. Whoever runs out of money loses, and after {rounds} the richest player wins.`,
    },
  },
  landCounts: {
    game: {
      land: {
        pitch: 'Buy land, build on it and collect tolls, while every turn costs you. Be worth the most after {rounds}.',
      },
    },
    rules: {
      land: {
        aim: {
          title: 'Be worth the most after {rounds}',
          text: `You each start with ${F.opening}, and every turn costs ${F.fixedCost}. Throw one die, or pay ${F.twoDice} for two, and move clockwise. After {rounds} the greatest worth wins: money, plus land at half its price. A tie for the lead is a draw.`,
        },
      },
    },
    opponent: {
      crab: { land: 'Builds on everything, and stops only late.' },
      heron: { land: 'Builds low, and stops about half-way.' },
    },
    result: { roundLimit: 'After round {round}, money and land were counted.' },
    tip: {
      fixedCost: `Every turn costs ${F.fixedCost}, even in jail. After {rounds} the greatest worth wins: money, plus land at half its price.`,
    },
  },
};

export const count = { upgrades: '{n} upgrade | {n} upgrades' };

export const square = { bank: 'Bank', charge: { land: 'Toll' } };

export const about = {
  land: {
    jail: 'Jail. You miss two turns, or one if you pay bail.',
    free: 'For sale at {price}, with the fee. Its toll would be {charge}.',
    owned: '{owner}’s land. The toll is {charge} because it is at level {level}, and {rate}% of that goes in tax.',
    bank: 'The Bank. Landing here pays {pays}. Passing it pays nothing.',
  },
};

export const ask = {
  'two-dice': {
    title: '{name} to throw',
    detail: 'The little dice on the squares show where each throw would take you.',
    yes: 'Two dice for {price}',
    no: 'Throw',
  },
  upgrade: {
    title: '{name}, raise {square} to level {level}?',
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
};

export const order = {
  'two-dice': { always: 'Always two dice', never: 'Never two dice' },
  upgrade: { upTo: 'Upgrade to level {level}', never: 'Never upgrade' },
  bail: { always: 'Always pay bail', never: 'Never pay bail' },
};

export const log = {
  declined: {
    'two-dice': '{name} takes one die.',
    upgrade: '{name} does not upgrade.',
    bail: '{name} does not pay bail.',
  },
  money: {
    fixedCost: '{name} pays the {amount} fixed cost.',
    twoDice: '{name} pays {amount} for two dice.',
    bail: '{name} pays {amount} in bail.',
    upgrade: '{name} pays {amount} to upgrade.',
    tollPaid: '{name} pays {other} a toll of {amount}.',
    tollReceived: '{name} receives {amount}.',
    bank: '{name} receives {amount} from the Bank.',
  },
};

export const coach = {
  step: {
    'two-dice': { yes: 'Two dice', no: 'One die' },
    upgrade: { yes: 'Upgrade', no: 'Do not upgrade' },
    bail: { yes: 'Pay bail', no: 'Stay in jail' },
  },
};

export const reason = {
  fixedCost: 'Fixed cost',
  twoDice: 'Two dice',
  bail: 'Bail',
  upgrade: 'Upgrade',
  tollPaid: 'Toll paid',
  tollReceived: 'Toll received',
  bank: 'From the Bank',
};

export const result = { roundLimit: 'The short game ended after round {round}.' };

export const tip = {
  fixedCost: `Every turn costs ${F.fixedCost}, even in jail. Whoever runs out of money loses.`,
  twoDice: `A second die costs ${F.twoDice}. It can carry you over dear squares.`,
  upgrade: 'Each level raises the toll, and the tax on it.',
  tollPaid: 'Landing on an opponent’s land costs a toll. The owner keeps it, less tax.',
  bank: 'The Bank pays only those who land right on it.',
  bail: 'Bail cuts two missed turns to one.',
};

export const why = {
  twoAvoidRuin: 'Two dice end this turn with nothing {chance}% of the time, and one die {other}%.',
  oneAvoidsRuin: 'One die ends this turn with nothing {chance}% of the time, and two dice {other}%.',
  diceAddTolls: 'Two dice cost {cost}, and run into more tolls: {toll} on average, against {otherToll}.',
  diceSaveNothing: 'Two dice cost {cost}, and save nothing in tolls.',
  diceTooDear:
    'Two dice cost {cost}, and save only {saving} in tolls. Even with what your opponent would not collect, that is {swing}.',
  oneReachesBank:
    'One die reaches the Bank {chance}% of the time, and two dice {other}%. With that counted, two dice are not worth their {cost}.',
  oneReachesLand:
    'One die reaches land to buy or raise {chance}% of the time, and two dice {other}%. With that counted, two dice are not worth their {cost}.',
  dodgeTolls:
    'Two dice save {saving} in tolls on average. With what your opponent does not collect, that is {swing}, for a fee of {cost}.',
  twoReachBank:
    'Two dice reach the Bank {chance}% of the time, and one die {other}%. With tolls and land counted, they gain about {value}, for a fee of {cost}.',
  twoReachLand:
    'Two dice reach land to buy or raise {chance}% of the time, and one die {other}%. With tolls counted, they gain about {value}, for a fee of {cost}.',
  needsBank:
    'You are {behind} behind on your last turn. Two dice reach the Bank {chance}% of the time, and one die {other}%.',
  bail: 'Bail buys a turn for {cost}, while one plot is still free. | Bail buys a turn for {cost}, while {count} plots are still free.',
  shelter:
    'Bail costs {cost}, and buys only a turn among tolls that average {toll} a square. You still collect while you wait.',
  sitOut: 'Bail costs {cost}, and buys only one turn. You still collect while you wait.',
  leavesNothing: 'Paying {cost} leaves you nothing after your next turn’s fixed cost.',
  inMoney: 'It costs {cost}, and with about one round left | It costs {cost}, and with about {count} rounds left',
  inWorth: 'It costs {cost} of your worth, and by round {lastRound}',
  buildPays:
    '@:{price} it should gain you about {gain} on your opponent. Their loss and your gain come to {visit} more a visit.',
  buildTooLate:
    '@:{price} it would gain you only about {gain} on your opponent. Their loss and your gain come to {visit} more a visit.',
  buildToCatchUp:
    '@:{price} it gains only about {gain} on average. But you are {lead} behind, and each visit would win back {visit}.',
  keepLead:
    '@:{price} it gains about {gain} on average, but only if it is visited. You lead by {lead}, and need not take that risk.',
};

export const habit = {
  passesLand: {
    name: 'Passing up land',
    did: 'Passing on a free plot cost you once, in round {round}. | Passing on a free plot cost you {count} times, on average in round {round}.',
  },
  buysLate: {
    name: 'Buying too late',
    did: 'Buying a plot cost you once, in round {round}. | Buying a plot cost you {count} times, on average in round {round}.',
  },
  passesRaising: {
    name: 'Leaving land bare',
    did: 'Not raising to level 1 cost you once, in round {round}. | Not raising to level 1 cost you {count} times, on average in round {round}.',
  },
  raisesLate: {
    name: 'Building too late',
    did: 'Raising to level 1 cost you once, in round {round}. | Raising to level 1 cost you {count} times, on average in round {round}.',
  },
  buildsTooHigh: {
    name: 'Building too high',
    did: 'Raising to level 2 or 3 cost you once, in round {round}. | Raising to level 2 or 3 cost you {count} times, on average in round {round}.',
  },
  stopsLow: {
    name: 'Stopping too low',
    did: 'Not raising to level 2 or 3 cost you once, in round {round}. | Not raising to level 2 or 3 cost you {count} times, on average in round {round}.',
  },
  sparesDice: {
    name: 'Keeping to one die',
    did: 'You threw one die once when two were worth their price. | You threw one die {count} times when two were worth their price.',
  },
  wastesDice: {
    name: 'Paying for two dice',
    did: 'You paid for two dice once when one was better. | You paid for two dice {count} times when one was better.',
  },
  sparesBail: {
    name: 'Sitting in jail',
    did: 'You stayed in jail once when bail was worth paying. | You stayed in jail {count} times when bail was worth paying.',
  },
  wastesBail: {
    name: 'Paying bail',
    did: 'You paid bail once when jail was the better place. | You paid bail {count} times when jail was the better place.',
  },
};

export const moment = {
  topToll: 'The top toll! {amount}',
};

export const clause = {
  money: { tollPaid: 'pays {other} {amount}', bank: 'collects {amount}', bail: 'pays bail' },
};

export const edge = {
  fixedCost: '{winner} paid {amount} less in fixed costs than {loser}.',
  twoDice: '{winner} spent {amount} less on throwing two dice than {loser}.',
  bail: '{winner} paid {amount} less in bail than {loser}.',
  upgrade: '{winner} spent {amount} less on upgrades than {loser}.',
  tollPaid: '{winner} paid {amount} less in tolls than {loser}.',
  tollReceived: '{winner} collected {amount} more in tolls than {loser}.',
  bank: '{winner} collected {amount} more from the Bank than {loser}.',
};

export const district = {
  land: { 0: 'in the Meadows', 1: 'in the Orchards', 2: 'in the Woods', 3: 'on the Cliffs' },
};

export const place = {
  land: squareNames(
    'Town Bank, Mill Meadow, Clover Lea, Lark Field, Hay Acre, Poppy Rise, Barley Croft, Ewe Pasture, Brook Green',
    'Orchard Jail, Apple Garth, Pear Walk, Cider Hill, Plum Hollow, Bee Garden, Quince Lane, Cherry Row, Damson End',
    'Wood Jail, Pine Ridge, Fox Covert, Owl Copse, Fern Glade, Badger Wood, Acorn Dell, Holly Chase, Deer Leap',
    'Cliff Jail, Gull Rock, Beacon Head, Puffin Ledge, Gorse Point, Windy Down, Seal Cove, Chalk Steps, Harbour View',
  ),
};

export const fact = {
  reachesLand: '{chance}% to reach land to buy or raise',
  paysTolls: 'tolls average {toll}',
  paysNoToll: 'no toll in reach',
  misses: 'Misses one turn | Misses {count} turns',
  charges: 'Toll {toll}',
};

export const thumb = {
  dodgeNearTolls:
    'Add up the tolls 1 to 3 squares ahead, and those 7 to 9 ahead. When the near ones are dearer by {tolls} or more, pay for two dice.',
  keepToOneDie:
    'Keep to one die when the tolls 1 to 3 squares ahead are at most {tolls} dearer than those 7 to 9 ahead.',
  neverBail: 'In the quick game, never pay bail.',
  bailForLand: 'In the full game, pay bail while {count} or more plots are free.',
  stayInJail: 'Once {count} plots or fewer are free, stay in jail.',
  stayLow: 'In the quick game, stop at level 1.',
  buyEarly: 'Buy every free plot while {rounds} rounds or more are left.',
  raiseEarly: 'Raise every plot to level 1 while {rounds} rounds or more are left.',
  stopBuying: 'With {rounds} rounds or fewer left, buy nothing.',
  stopRaising: 'With {rounds} rounds or fewer left, raise nothing.',
  buyWhileRich: 'Buy every free plot while both players have {money} or more.',
  raiseWhileRich: 'Raise to level {level} while both players have {money} or more.',
  stopBuyingWhenPoor: 'Once either player is down to {money}, buy nothing.',
  stopRaisingWhenPoor: 'Once either player is down to {money}, do not raise to level {level}.',
};
