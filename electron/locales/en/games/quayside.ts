import { QUAYSIDE as F } from '../../figures.ts';
import { squareNames } from '../../messages.ts';

export const game = {
  quayside: {
    name: 'Quayside',
    pitch: 'Pick one of four dice, join plots into streets, and mind the dice you leave.',
    facts: '2 to 4 players · a choice every turn',
    chart: 'Scores, round by round',
  },
};

export const record = { bestScore: { quayside: 'Highest winning score' } };

export const count = {
  points: '{n} point | {n} points',
  coins: '{n} coin | {n} coins',
  newPlots: '{n} new plot | {n} new plots',
};

export const rules = {
  quayside: {
    dice: {
      title: 'Take one die, leave three',
      text: 'Four dice lie in the middle. Take any one and move that far, clockwise. That die is then thrown again, and the other three stay for the next player.',
    },
    streets: {
      title: 'Join plots into streets',
      text: 'Land on a free plot and it is yours, at no cost. Your plots in a row make a street, which scores its length times itself: 1, 4, 9, 16, 25 or 36. A corner ends a street.',
    },
    lone: {
      title: 'A lone plot can be taken',
      text: 'Land on another player’s lone plot and you take it, unless it has a house. Land on your own plot to build one. Houses score nothing.',
    },
    tolls: {
      title: 'Streets charge tolls',
      text: 'On any other plot of theirs, you pay a coin for each plot of the street, or twice that if this plot has a house. You never pay more than you have.',
    },
    ferries: {
      title: 'Ferries and laps',
      text: `The four corners are ferries: land on one, and you move again. Reaching or passing the start pays ${F.lapPay} coins.`,
    },
    aim: {
      title: 'The highest score wins',
      text: `Your score is your streets plus your coins, of which you start with ${F.opening}. Two play ${F.rounds.forTwo} rounds, and three or four play ${F.rounds.forMore}. Of equal scores, whoever moved earlier wins.`,
    },
  },
};

export const opponent = {
  minnow: { quayside: 'Grabs at plots, when it is not daydreaming.' },
  crab: { quayside: 'Wants every plot, and yours most of all.' },
  heron: { quayside: 'Rides the ferries, and leaves room to grow.' },
  octopus: { quayside: 'Weighs your reply to every die it leaves.' },
};

export const quayside = {
  ask: '{name}, take a die',
  askAgain: '{name}, move again',
  dice: 'The dice',
  take: 'Take the {face}',
  option: 'Take the {face}: {square}, {effect}.',
  leaves: 'The {face} leaves {name}:',
  then: 'After the ferry:',
  left: '{face}, {effect}',
  pointAtDie: 'Point at a die to see what it leaves for {name}.',
  parts: 'Streets\u00a0{streets}\u00a0· coins\u00a0{coins}',
  withLap: '{effect} · lap\u00a0+{pay}',
  lap: 'lap\u00a0+{pay}',
  takesPlot: '+{gain}, takes a plot',
  toll: 'Toll {toll}',
  effect: {
    claim: '+{gain}, a new plot | +{gain}, a street of {count}',
    take: '+{gain}, takes it from {owner}',
    house: 'builds a house',
    rest: 'nothing happens',
    toll: 'toll {toll}',
    unpaid: 'no coins for the toll',
    ferry: 'move again',
  },
  brief: {
    claim: '+{gain}',
    take: 'takes',
    unpaid: 'no coins',
    house: 'house',
    rest: 'nothing',
    toll: 'toll {toll}',
    ferry: 'ferry',
  },
  about: {
    start: `The start, and a ferry. Reaching or passing it pays ${F.lapPay} coins, and landing here moves again.`,
    ferry: 'A ferry. Whoever lands here moves again.',
    free: 'A free plot, for whoever lands here first.',
    exposed: '{owner}’s lone plot. It has no house, so whoever lands here takes it.',
    street: 'In {owner}’s street of {length}, which scores {score}. The toll is {toll}.',
    house: 'A house, in {owner}’s street of {length}, which scores {score}. The toll is {toll}.',
  },
  start: `+${F.lapPay} a lap`,
  log: {
    claim: '{name} goes {face} to {square}: +{gain}. | {name} goes {face} to {square}: +{gain}, a street of {count}.',
    take: '{name} goes {face} and takes {square} from {owner}: +{gain}.',
    house: '{name} goes {face} and builds a house on {square}.',
    rest: '{name} goes {face} to {square}.',
    toll: '{name} goes {face} to {square}, and pays {owner} {toll}.',
    unpaid: '{name} goes {face} to {square}, and has no coins to pay {owner}’s toll.',
    ferry: '{name} goes {face} to a ferry.',
    lap: '{move} The lap pays {pay}.',
    thrown: 'The die comes back as a {face}.',
  },
  status: {
    question: '{name}, type a die’s face. {options}',
    seat: '{name} has {score}, with {coins}, and is at {square}.',
    dice: 'The dice show {faces}.',
    street: '{square} | a street of {count} from {square}',
    change: '{name} has {score}',
  },
};

export const keys = { die: 'In Quayside: take the die with that face' };

export const result = {
  highestScore: '{winner} has the highest score, {lead} ahead of {loser}.',
  earlierOfEquals: '{winner} and {loser} scored the same. {winner} moved earlier, and so wins the tie.',
};

export const moment = {
  joined: 'Joined: a street of {street}! +{gain}',
  taken: '{name} takes the plot!',
  ferry: 'All aboard!',
  wholeSide: '{name} has a whole side!',
};

export const tip = {
  quaysideLone: 'A lone plot scores 1, and anyone who lands on it takes it. A neighbour or a house makes it safe.',
  quaysideStreet: 'A street scores its length times itself, so one long street beats several short ones.',
  quaysideTake: 'A lone plot with no house changes hands. Yours can be taken in the same way.',
  quaysideFerry: 'A ferry gives you a second move, with all four dice to choose from.',
  quaysideHouse: 'A house scores nothing, but doubles the toll here and keeps the plot yours.',
  quaysideToll: 'Coins count in the score, so a toll costs you and pays its owner.',
  quaysideDice: 'Only the die that you took is thrown again. The next player may use the three that you left.',
};

export const waiting = {
  throw: 'the game was waiting for a die to be thrown, "roll 1" to "roll 6"',
  take: 'the game was waiting for "take" and one of these dice: {dice}',
};

export const district = {
  quayside: { 0: 'in the Fish Market', 1: 'in the Boatyards', 2: 'among the Warehouses', 3: 'on the Promenade' },
};

export const fact = {
  scoresPlot: '+{gain}, a new plot | +{gain}, a street of {count}',
  takesPlot: '+{gain}, takes a plot',
  buildsHouse: 'A house, with a toll of {toll}',
  movesAgain: 'Moves again',
  scoresNothing: 'No plot',
  thenScores:
    'no plot with the dice left | then up to +{count} with the dice left | then up to +{count} with the dice left',
  leavesFerry: 'leaves a ferry | leaves a ferry, or +{count} | leaves a ferry, or +{count}',
  leavesGain: 'leaves no plot | leaves +{count} | leaves +{count}',
  lapAndToll: 'lap +{pay} | lap +{pay}, toll {count} | lap +{pay}, toll {count}',
  coinsInToll: 'no toll | toll {count} | toll {count}',
  unpaidToll: 'no coins for the toll',
  thenTolls: 'they all cost a toll of {toll} or more',
};

export const why = {
  takesIt:
    'The {face} takes a lone plot: +{gain} for you, and 1 less for its owner. The {other} wins no plot. | The {face} takes a lone plot: +{gain} for you, and 1 less for its owner. The {other} scores +{count}, and costs nobody anything. | The {face} takes a lone plot: +{gain} for you, and 1 less for its owner. The {other} scores +{count}, and costs nobody anything.',
  plotOverHouse: 'The {face} wins a plot, for +{gain}. The {other} only builds a house, which scores nothing.',
  makesStreet:
    'The {face} makes a street of {street}, for +{gain}. The {other} wins no plot. | The {face} makes a street of {street}, for +{gain}. The {other} scores only +{count}. | The {face} makes a street of {street}, for +{gain}. The {other} scores only +{count}.',
  newPlot: 'The {face} wins a new plot, and the {other} wins none.',
  avoidsToll:
    'The {other} costs a toll of {toll}, which its owner also gains. The {face} costs nothing. | The {other} costs a toll of {toll}, which its owner also gains. The {face} costs only {count}. | The {other} costs a toll of {toll}, which its owner also gains. The {face} costs only {count}.',
  finishesLap: 'The {face} finishes a lap, for {pay} coins. The {other} stops short of it.',
  goesFurther:
    'The {face} goes one square further than the {other}, and every lap pays {pay}. | The {face} goes {count} squares further than the {other}, and every lap pays {pay}.',
  leavesLess:
    'After the {other}, a die that you leave scores +{gain} for the next player. After the {face}, none wins them a plot. | After the {other}, a die that you leave scores +{gain} for the next player. After the {face}, the best scores +{count}. | After the {other}, a die that you leave scores +{gain} for the next player. After the {face}, the best scores +{count}.',
  withholdsFerry: 'The {other} leaves the next player a die for the ferry. The {face} does not.',
  leavesOnlyTolls:
    'After the {face}, all three dice that you leave cost the next player a toll. After the {other}, they have a way out.',
  blocks: 'The {face} wins a plot that would be worth +{gain} to an opponent. The {other} leaves it to be had.',
  guardsPlot: 'The {face} builds a house on your lone plot, so nobody can take it. The {other} leaves it exposed.',
  doublesToll: 'The {face} builds a house, which doubles the toll there to {toll}.',
  oneMoreJoins:
    'One more plot could put the {face}’s plot in a street of {street}. The {other}’s could reach only {otherStreet}.',
  moreRoom: 'The {face}’s plot has room for a street of {room}, and the {other}’s for only {otherRoom}.',
  gainAhead:
    'After the {face}, a plot worth +{gain} lies within a die’s reach. After the {other}, there is no plot to win. | After the {face}, a plot worth +{gain} lies within a die’s reach. After the {other}, the best is +{count}. | After the {face}, a plot worth +{gain} lies within a die’s reach. After the {other}, the best is +{count}.',
  plotsAhead:
    'Of the six squares that follow, you could win {count} after the {face}, and {otherCount} after the {other}.',
  tollsAhead:
    'The tolls on the six squares that follow add up to {tolls} after the {face}, and to {otherTolls} after the {other}.',
  ferryThenScores:
    'The {face} reaches a ferry, and a die that is left then scores +{gain}. The {other} wins no plot, and ends your turn. | The {face} reaches a ferry, and a die that is left then scores +{gain}. The {other} scores +{count}, and ends your turn. | The {face} reaches a ferry, and a die that is left then scores +{gain}. The {other} scores +{count}, and ends your turn.',
  ferryAndAgain:
    'The {face} reaches a ferry, so you move again, with a new die among the four. The {other} wins no plot, and ends your turn. | The {face} reaches a ferry, so you move again, with a new die among the four. The {other} scores +{count}, and ends your turn. | The {face} reaches a ferry, so you move again, with a new die among the four. The {other} scores +{count}, and ends your turn.',
  beatsFerry:
    'The {face} scores +{gain} now. After the ferry, the dice that are left win no plot. | The {face} scores +{gain} now. After the ferry, the dice that are left score at most +{count}. | The {face} scores +{gain} now. After the ferry, the dice that are left score at most +{count}.',
  ferryIntoTolls: 'After the ferry, each of the three dice that are left costs more in tolls than the {face} does.',
  ferryCanWait: 'The {face} scores +{gain}, and the ferry is still ahead of you. The {other} goes past that plot.',
  sparesPlot:
    'After the {other}, a die that you leave lets the next player take a plot of yours. After the {face}, none does.',
};

export const thumb = {
  takeTheFerry: 'Take the ferry when no die wins a plot, or when a die that is left would score more beyond it.',
  joinPlots: 'With no ferry on offer, take a die that scores at least {count} more than any other.',
  takeLonePlot: 'With no ferry on offer, take a lone plot when that also scores most.',
  scoreAndLeaveLeast:
    'With no ferry or lone plot on offer, take the die that scores most if it also leaves the next player least.',
};

export const habit = {
  missesFerry: {
    name: 'Missing the ferry',
    did: 'You passed up a ferry once when it was the better move. | You passed up a ferry {count} times when it was the better move.',
  },
  rushesFerry: {
    name: 'Rushing for the ferry',
    did: 'You took a ferry once when another die was better. | You took a ferry {count} times when another die was better.',
  },
  buildsEarly: {
    name: 'Building before claiming',
    did: 'You built a house once when a plot was better. | You built a house {count} times when a plot was better.',
  },
  skipsHouse: {
    name: 'Going without a house',
    did: 'You took a plot once when a house was better. | You took a plot {count} times when a house was better.',
  },
  paysTolls: {
    name: 'Paying needless tolls',
    did: 'You paid a toll once when a cheaper die was better. | You paid a toll {count} times when a cheaper die was better.',
  },
  missesTake: {
    name: 'Sparing lone plots',
    did: 'You left an opponent’s lone plot once when taking it was better. | You left an opponent’s lone plot {count} times when taking it was better.',
  },
  missesStreet: {
    name: 'Passing up plots',
    did: 'You passed up a better plot once, worth +{betterGain}. | You passed up a better plot {count} times, typically one worth +{betterGain}.',
  },
  leavesGoodDice: {
    name: 'Leaving good dice',
    did: 'Once, a better die would have left the next player less. | In {count} turns, a better die would have left the next player less.',
  },
  grabsPoints: {
    name: 'Grabbing points',
    did: 'You took the higher score once when a quieter move was better. | You took the higher score {count} times when a quieter move was better.',
  },
  startsCramped: {
    name: 'No room to grow',
    did: 'Once, another plot scored as much and had more room to grow. | In {count} turns, another plot scored as much and had more room to grow.',
  },
  stopsBadly: {
    name: 'Stopping in the wrong place',
    did: 'Once, another die scored as much and left you better placed. | In {count} turns, another die scored as much and left you better placed.',
  },
};

export const place = {
  quayside: squareNames(
    'Home Ferry, Cod Corner, Eel Steps, Kipper Lane, Cockle Yard, Sprat Alley, Ice House',
    'East Ferry, Keel Row, Tar Lane, Mast Pond, Oar Loft, Rope Walk, Slipway',
    'South Ferry, Tea Wharf, Salt Store, Wool Hall, Spice Dock, Cork Yard, Coal Staithe',
    'West Ferry, Shell Parade, Kite Green, Parasol Row, Toffee Arch, Lido Steps, Sunset Walk',
  ),
};
