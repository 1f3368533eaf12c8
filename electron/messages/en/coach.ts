export const coach = {
  title: 'Coach',
  hint: 'Hint',
  bar: 'Chance to win',
  marked: 'Coached',
  markedHint: 'Games with a hint or this bar are marked in your history.',
  off: 'The coach is off: it knows only the standard rules.',
  best: 'Best',
  step: {
    'two-dice': { yes: 'Two dice', no: 'One die' },
    buy: { yes: 'Buy', no: 'Do not buy' },
    upgrade: { yes: 'Upgrade', no: 'Do not upgrade' },
    bail: { yes: 'Pay bail', no: 'Stay in jail' },
    bet: { yes: 'Bet {amount}', no: 'No bet' },
  },
};

export const why = {
  cannotPay: 'You cannot pay the {cost}, so there is nothing to choose.',
  oneDie: 'You can expect {one} in tolls with one die, and {two} with two. Nothing ahead repays the {cost}.',
  dodgeTolls: 'You can expect {one} in tolls with one die, but only {two} with two.',
  reachPlots: 'Two dice reach a square worth building on {twoPlots}% of the time, and one die {onePlots}%.',
  moveOn:
    'Tolls come to about {one} with one die and {two} with two, and the longer throw leaves you better placed for the turns after.',
  bail: 'A turn on the board is worth more than the {cost} just now, while land is still free ({free} of the squares).',
  shelter: 'Jail is a shelter: each turn outside costs about {toll} in tolls, and bail costs {cost} more.',
  sitOut: 'One turn is not worth {cost}. You keep collecting tolls while you wait.',
  buildPays: 'In the rounds left (about {rounds}), this should gain you {worth} on your opponent, for {cost}.',
  buildAnyway:
    'Its tolls alone should gain you about {worth}, for {cost}. What it opens up, and the chance of an early visit, tip the balance.',
  keepCash: 'It might gain you {worth} over a long game, but from here the {cost} does more as cash in hand.',
  buildTooLate: 'In the rounds left (about {rounds}), this would gain you only {worth} on your opponent, for {cost}.',
  holdOn: 'Your opponent has {theirs}. Waiting risks less than a bet would gain.',
  betToWin: 'A win takes you to {won} and ends the game. A loss leaves {lost}.',
  betBehind:
    'Your opponent is ahead with {theirs}, and the odds pay 2 to 1. This size reaches {won}, or leaves {lost}.',
  betAhead: 'The odds pay 2 to 1, so it pays to press your lead. This size reaches {won}, or leaves {lost}.',
  ruinous: 'It costs all you have, which loses the game at once.',
  finesPay:
    'For {cost} you collect fines of {fine} or more here, and never pay one: left free, the square would go to your opponent.',
  keepStake: 'A {fine} fine takes about {rounds} rounds to repay {cost}. The money does more at the Casino.',
};

export const grade = { best: 'Best', good: 'Good', inaccuracy: 'Inaccuracy', mistake: 'Mistake', blunder: 'Blunder' };

export const review = {
  working: 'The coach is going through the game…',
  chart: '{name}’s chance to win',
  player: 'Review for',
  split: 'Luck and skill',
  swing: '{name} started at {start} and ended at {end}. In points:',
  luckOf: '{name}’s dice',
  skillOf: '{name}’s choices',
  total: 'The whole swing',
  accuracy: 'Accuracy',
  accuracyText: 'The share of your chances that your choices kept',
  costliest: 'Costliest choices',
  flawless: 'No choice gave anything away.',
  everyChoice: 'Every choice',
  played: 'Played',
  better: 'Better',
  cost: 'Cost',
  grade: 'Grade',
  show: 'Show on the board',
  playOn: 'Play on from here',
  verdict: '{name} · {grade}',
  noChoices: 'This game has no choices: the shuffle decides it, so there is nothing to grade.',
  leads: 'The lead changes hands',
  catches: 'The largest catches',
  flip: 'Flip {turn}',
  nothingYet: 'Nobody has caught a card yet.',
  accuracyOverTime: 'Accuracy over time',
};

export const fairness = {
  details: 'Details',
  title: 'Dice you can check',
  text: 'Every die, price and card follows from a secret seed that is fixed before the first move. Its SHA-256 hash is shown from the start, and the seed at the end.',
  hash: 'Hash of the seed',
  seed: 'Seed',
  secret: 'Secret until the game is finished',
  check: 'Check the dice',
  verified: 'Everything follows from the seed. Dice: {dice}. Prices: {prices}. Cards: {cards}.',
  faces: 'How the dice have fallen',
  face: 'Face',
  player: 'You',
  computer: 'The computer',
  expected: 'Chance predicts',
  spread: 'About 19 counts in 20 fall within the range shown.',
};
