export const app = {
  name: 'Hook & Dice',
  legal: 'Free software under the MIT licence. All money is play money. The project has no tie to Hasbro.',
  tagline: 'Three table games to play against the computer or a friend.',
};

export const common = { close: 'Close', cancel: 'Cancel', dismiss: 'Dismiss', tryAgain: 'Try again' };

export const nav = {
  play: 'Play',
  profiles: 'Profiles',
  history: 'History',
  settings: 'Settings',
  rules: 'How to play',
};

export const game = {
  hook: {
    name: 'Golden Hook Fishing',
    pitch: 'Match a rank to reel in all the cards between, or flip a J and take the lot.',
    facts: '2 to 52 players · pure luck',
  },
  land: {
    name: 'Land Monopoly',
    pitch: 'Buy land, build on it and collect tolls, while every turn costs you. Be the last with money.',
    facts: '2 players · dice and judgement',
  },
  casino: {
    name: 'Casino Monopoly',
    pitch: 'Buy up the street, then try your nerve at the casino. The first past $15,000 wins.',
    facts: '2 players · dice and nerve',
  },
};

export const opponent = {
  minnow: {
    name: 'Minnow',
    level: 'Easy',
    land: 'Darts about, and decides everything on a whim.',
    casino: 'Stakes all it has at every Casino.',
  },
  crab: {
    name: 'Crab',
    level: 'Medium',
    land: 'Grabs every square, and builds as high as it can.',
    casino: 'Buys everything, and never bets more than $100.',
  },
  heron: {
    name: 'Heron',
    level: 'Hard',
    land: 'Buys widely, builds low and waits.',
    casino: 'Bets a cool quarter of its money, every time.',
  },
  octopus: {
    name: 'Octopus',
    level: 'Expert',
    land: 'Weighs every throw, and knows when to stop building.',
    casino: 'Sizes each bet to the state of the race.',
  },
};

export const home = {
  welcome: 'Welcome to the table',
  whoPlays: 'Who is playing?',
  start: 'Take a seat',
  private: 'Your profile and your games stay on this computer. All money is play money.',
  greeting: 'What shall we play, {name}?',
  unfinished: 'Continue a game',
  continue: 'Continue',
  discard: 'Discard',
  discardNamed: 'Discard {game}',
  discardTitle: 'Discard this game?',
  discardPlayed: '{cost} It cannot be continued, but you can still watch it from the history.',
  discardDamaged: 'It is damaged, so it is removed for good, from the history too.',
  discardOther: 'It is removed for good. It was never part of anyone’s statistics.',
};

export const setup = {
  players: 'Players',
  opponents: 'The computer’s players',
  seatCount: 'Number of players',
  seat: 'Seat {number}',
  guest: 'Guest',
  guestName: 'Name of the guest at seat {number}',
  computer: '{name} (computer)',
  drawSeating: 'Draw for who moves first',
  drawSeatingHint: 'Moving first is an edge. Switch this off to start with seat 1.',
  start: 'Start game',
};

export const house = {
  title: 'House rules',
  text: 'Games with a house rule are counted apart. In the board games, the coach is then off.',
  standard: 'Standard rules',
  evenMoney: 'Even-money bets',
  evenMoneyHint: 'A right call gains the bet once. The standard 2 to 1 favours the player.',
  goal: 'Goal',
  goalOf: 'Goal of {goal}',
  rounds: 'Short game: the richer player wins after',
  noLimit: 'No limit',
  courseShuffle: 'The course shuffle',
  courseShuffleHint: 'The assignment’s own shuffle, which always gives the same deal.',
  seed: 'Chosen seed (optional)',
  seedHint: 'The same word gives friends the same deal and dice. The game is then practice.',
};
