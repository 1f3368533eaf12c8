export const coach = {
  title: 'Coach',
  hint: 'Hint',
  bar: 'Chance to win',
  marked: 'Coached',
  markedHint: 'Games with a hint, this bar or the word before a blunder are marked as coached.',
  off: 'The coach is off: it knows only two players and the usual rules.',
  advice: 'Hint',
  offForSeats: 'The coach is off with more than two players.',
  offToday: 'The coach sits out your first try at today’s game, and reviews it afterwards.',
};

export const why = {
  closeCall: 'A close call: the two are within a tenth of a point.',
  manyThings: 'No one thing decides it: several small ones add up.',
  onlyChoice: 'There was nothing else to do.',
  punishes: 'It is within a point of the best against a perfect opponent, and does more against a weaker one.',
  stillAlive: 'The game was still alive, with a {chance}% chance to win.',
  hopeless: 'The game was as good as lost.',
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
  drift: 'The coach’s own error',
  hiddenHands: 'What the hands hid',
  drawsOf: '{name}’s draws',
  past100: 'Each line is a sum over the whole game, so it can pass 100 when chances were won back and lost again.',
  fromTheirSide: 'All are from {name}’s side: the other’s good luck is a loss, and the other’s mistakes a gain.',
  round: 'Round',
  roundOf: 'Round {round}',
  giveUp: 'Give up',
  playOnInstead: 'Play on',
  asHinted: 'As hinted',
  total: 'The whole swing',
  accuracy: 'Accuracy',
  accuracyText: 'The share kept of all that was at stake in the choices',
  costliest: 'Costliest choices',
  flawless: 'The coach would have changed nothing that mattered.',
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
  nothingYet: 'Nobody has caught a card yet.',
  accuracyOverTime: 'Accuracy over time',
};

export const fairness = {
  details: 'Details',
  title: 'Luck that you can check',
  text: 'Every die, price and card follows from a secret seed that is fixed before the first move. Its SHA-256 hash is shown from the start, and the seed at the end.',
  hash: 'Hash of the seed',
  seed: 'Seed',
  secret: 'Secret until the game is finished',
  check: 'Check the dice',
  checkCards: 'Check the cards',
  verified: 'Everything follows from the seed. Dice: {dice}. Prices: {prices}. Cards: {cards}.',
  faces: 'How the dice have fallen',
  face: 'Face',
  player: 'You',
  computer: 'The computer',
  expected: 'Chance predicts',
  spread: 'About 19 counts in 20 fall within the range shown.',
};

export const blunder = {
  setting: 'A word before a blunder',
  settingHint: 'The coach checks each answer that you give by hand. The game is marked as coached.',
  title: 'Are you sure?',
  text: 'This costs about {points} points. Play it anyway?',
  play: 'Play it anyway',
};

export const verdict = {
  skill: 'Choices decided it: {loser} gave away {lost} points of chance, and {winner} {kept}.',
  dice: 'The dice decided it, more than the choices: {loser} gave away {lost} points of chance, and {winner} {kept}.',
  cards: 'The cards decided it, more than the choices: {loser} gave away {lost} points of chance, and {winner} {kept}.',
  shuffle: 'The shuffle decided it.',
  bestCatch: 'The shuffle decided it, and gave {winner} a catch of {cards} cards in round {round}.',
};

export const lesson = {
  title: 'The lesson',
  titleOf: 'The lesson for {name}',
  cost: 'That cost {points} points.',
  points: 'A point is one percentage point of the chance to win. The losses of a whole game can add up to over 100.',
  where: 'The costliest cases:',
  practise: 'Practise this',
  noneTitle: 'Well played',
  none: 'No habit cost enough to be worth a lesson.',
  habits: 'Habits',
  habitsText: 'What each cost in your last game | What each cost you a game, over your last {n} games',
  perGame: '{points} points',
  shrinking: 'Shrinking: from {earlier} to {later}',
  growing: 'Growing: from {earlier} to {later}',
  level: 'About level: from {earlier} to {later}',
  halves: 'The earlier half of those games is set against the later half.',
  tooFew: 'After four games, this shows whether each habit is shrinking.',
  working: 'The coach is going through your latest games…',
};

export const habit = {
  givesUp: {
    name: 'Giving up too soon',
    did: 'You gave up a game that was still alive.',
    advice: 'Play on: a few throws can turn a game. To stop for now, leave the table, and the game waits.',
  },
};
