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
  keepJack:
    'The {other} would catch only one card more than the {card}. Keep it for a longer row. | The {other} would catch only {count} cards more than the {card}. Keep it for a longer row.',
  keepJackForNothing: 'The {other} would catch no more than the {card}. Keep it for a longer row.',
  fewerOuts:
    'After the {card}, no unseen card can make a catch. After the {other}, {otherOuts} can. | After the {card}, one unseen card can make a catch. After the {other}, {otherOuts} can. | After the {card}, {count} unseen cards can make a catch. After the {other}, {otherOuts} can.',
  exposes:
    'After the {other}, any {rank} would catch {size} cards, with {unseen} unseen. After the {card} it would catch nothing. | After the {other}, any {rank} would catch {size} cards, with {unseen} unseen. After the {card} it would catch only {count}. | After the {other}, any {rank} would catch {size} cards, with {unseen} unseen. After the {card} it would catch only {count}.',
  passedUp:
    'On their last turn they passed up a larger catch with any {card}, so they probably hold none. That makes it safer to lay than the {other}. | {count} turns ago they passed up a larger catch with any {card}, so they probably hold none. That makes it safer to lay than the {other}.',
  holdTwin: 'You hold another {card}, so the one that you lay is bait for you too. You have only one {other}.',
  setsUp:
    'The {card} leaves a catch of {size} for your {rank}, if it is still there next turn. The {other} leaves you no match. | The {card} leaves a catch of {size} for your {rank}, if it is still there next turn. The {other} leaves you only {count}. | The {card} leaves a catch of {size} for your {rank}, if it is still there next turn. The {other} leaves you only {count}.',
  keepPair: 'The {other} would split your pair. The {card} keeps it for later.',
  keepSafeCard:
    'The {other}, with {count} unseen, is the safer card to lay on a later turn. The {card}, with {otherCount} unseen, can go now.',
};

export const waiting = { play: 'the game was waiting for "play" and one of these cards: {hand}' };

export const habit = {
  laysBait: {
    name: 'Leaving the wrong row',
    did: 'Once, another card would have caught no less, and left you better placed. | {count} times, another card would have caught no less, and left you better placed.',
  },
  missesCatch: {
    name: 'Missing catches',
    did: 'You passed up a larger catch once, typically one of {betterCatch} cards. | You passed up a larger catch {count} times, typically one of {betterCatch} cards.',
  },
  spendsJack: {
    name: 'Spending the J early',
    did: 'You played a J too early once. | You played a J too early {count} times.',
  },
  hoardsJack: {
    name: 'Sitting on the J',
    did: 'You held a J back once, when it would have caught about {betterCatch} cards. | You held a J back {count} times, when it would have caught about {betterCatch} cards.',
  },
  grabsCatch: {
    name: 'Grabbing too fast',
    did: 'You took the larger catch once when a quieter card was better. | You took the larger catch {count} times when a quieter card was better.',
  },
  miscounts: {
    name: 'Miscounting the end',
    did: 'You let a won ending slip once. | You let a won ending slip {count} times.',
  },
};

export const fact = {
  catches: 'Catches {count}',
  catchesNothing: 'No catch',
  risks: 'one unseen card could catch {most} | {count} unseen cards could catch, up to {most}',
  risksNothing: 'no unseen card could catch',
  usesJack: 'spends a J',
  breaksPair: 'splits a pair',
};

export const thumb = {
  takeTheCatch: 'With no J in hand, take your largest catch if it is {count} cards or more.',
  layTheRarest: 'With no J and no catch, lay a rank that has no dots left in the tally.',
  jackOnLongRow: 'Play the J when it catches at least {count} cards more than any other card.',
  jackForLackOfBetter: 'When nothing else catches, play the J, even on a short row.',
  saveTheJack: 'Keep the J when another card makes a catch that is at most {count} card smaller.',
};
