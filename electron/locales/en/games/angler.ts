export const game = {
  angler: {
    name: 'Angler',
    pitch: 'Pick a card from four, reel in the row, and mind what you leave.',
    facts: '2 to 4 players · a choice every turn',
    chart: 'Creels, round by round',
  },
};

export const record = { bestScore: { angler: 'Fullest winning creel' } };

export const rules = {
  angler: {
    aim: {
      title: 'Fill your creel',
      text: 'The cards that you catch go to your creel, and stay there. When every hand is empty, the fullest creel wins. Of equal creels, whoever moved earlier wins, since playing last is an edge.',
    },
    turn: {
      title: 'Play one card, draw one',
      text: 'Four cards start the row, and each player holds four that nobody else sees. In turn, lay any one at the end of the row, then draw from the stock while it lasts.',
    },
    match: {
      title: 'Match a rank to catch',
      text: 'If your card’s rank is already in the row, you catch both cards and all between them. It reaches back to the earliest of its rank.',
    },
    jack: {
      title: 'The J is the golden hook',
      text: 'A J catches the whole row. On an empty table it has nothing to catch, and stays.',
    },
    count: {
      title: 'Mind what you leave',
      text: 'A card that catches nothing is bait for the next player. There are four of each rank, and the tally shows how many you have not seen. Anyone may look through any creel.',
    },
  },
};

export const opponent = {
  minnow: { angler: 'Plays whichever card comes to fin.' },
  crab: { angler: 'Grabs the largest catch, whatever it leaves you.' },
  heron: { angler: 'Counts the cards, and looks one play ahead.' },
  octopus: { angler: 'Also reads your hand from the catches you pass up.' },
};

export const angler = {
  ask: '{name}, play a card',
  play: 'Play the {card}',
  playToCatch: 'Play the {card}, and catch {cards}',
  hand: 'Your hand',
  handOf: '{name}’s hand',
  faceDown: 'Face down',
  everyHand: 'Show every hand',
  passTo: 'Pass to {name}',
  lookAway: 'Everyone else, look away.',
  stock: 'Stock: {count}',
  lastCards: 'Last cards',
  unseen: 'Still unseen',
  unseenOf: '{rank}: {count} unseen',
  unseenHint: 'A dot for each card in the stock or a hidden hand. The pale ranks are in the row.',
  caught: '{count} caught',
  leads: 'In the lead',
  lookInCreel: 'Look in {name}’s creel',
  creelOf: '{name}’s creel: {cards}',
  emptyCreel: 'Nothing yet. Match a rank in the row, or play a J, to make a catch.',
  status: {
    question: '{name}, play a card. {row} You hold {hand}. The arrows pick a card, and Enter plays it.',
    stock: 'The stock has {cards}.',
    creel: '{name} has caught {cards}.',
  },
};

export const keys = { card: 'In Angler: pick a card, and play it. Once in the hand, typing a rank picks it too' };

export const result = {
  fullestCreel: '{winner} has the fullest creel, {lead} ahead of {loser}.',
  earlierSeat: '{winner} and {loser} caught as many cards. {winner} moved earlier, and so wins the tie.',
};

export const tip = {
  anglerHand: 'Point at a card to see what it would catch, and click to play it. Or use the arrows and Enter.',
  anglerTally: 'A card left in the row is bait. The tally shows how many of each rank could still come.',
  anglerCatch: 'A matching rank catches both cards and all between. Click a creel to look through it.',
  anglerJack: 'A J catches the whole row, so it pays to keep one for a long row.',
};

export const why = {
  countedOut:
    'The stock is gone, so the other hand is known. The {card} wins against any defence, and the {other} does not.',
  catchMore: 'The {card} catches {caught} cards, and the {other} only {otherCaught}.',
  catchNow: 'The {card} catches {caught} cards now, and the {other} catches nothing.',
  keepJack: 'Play the {card}, and keep the {other} for a longer row. Now it would catch {otherCaught} cards.',
  exposes:
    'After the {other}, any {rank} would catch {size} cards, with {unseen} of that rank unseen. The {card} risks less.',
  longRow: 'After the {other}, a J would sweep {size} cards, with {unseen} of that rank unseen. The {card} risks less.',
  passedUp: 'Their earlier plays suggest that they hold no {card}, so it is safer to lay than the {other}.',
  holdTwin:
    'After the {card}, the row holds a twin for your {rank}, with {unseen} more unseen. The {other} leaves worse bait.',
  keepPair: 'Playing the {other} would break up your pair. The {card} keeps it for later.',
};

export const waiting = { play: 'the game was waiting for "play" and one of these cards: {hand}' };

export const habit = {
  laysBait: {
    name: 'Leaving bait',
    did: 'You left the wrong card in the row once. | You left the wrong card in the row {count} times.',
    advice:
      'When you cannot catch, look at the tally, and lay the rank with the fewest dots: it is the hardest to match.',
  },
  missesCatch: {
    name: 'Missing catches',
    did: 'You passed up a larger catch once, typically one of {betterCatch} cards. | You passed up a larger catch {count} times, typically one of {betterCatch} cards.',
    advice:
      'Point at each card before you play. Of those that match a rank in the row, the largest catch is nearly always right.',
  },
  spendsJack: {
    name: 'Spending the J early',
    did: 'You played a J too early once. | You played a J too early {count} times.',
    advice: 'If another card makes a catch, play that and keep the J, unless the J would take six cards or more.',
  },
  hoardsJack: {
    name: 'Sitting on the J',
    did: 'You held a J back once, when it would have caught about {betterCatch} cards. | You held a J back {count} times, when it would have caught about {betterCatch} cards.',
    advice: 'When nothing else catches, play the J, even on a short row. Any other card is bait.',
  },
  grabsCatch: {
    name: 'Grabbing too fast',
    did: 'You took the larger catch once when a quieter card was better. | You took the larger catch {count} times when a quieter card was better.',
    advice: 'Before a catch, look at the row that it leaves, and count in the tally what could match it.',
  },
  miscounts: {
    name: 'Miscounting the end',
    did: 'You let a won ending slip once. | You let a won ending slip {count} times.',
    advice:
      'Once the stock is gone, the tally is the other hand. Play the last cards through in your head before you choose.',
  },
};
