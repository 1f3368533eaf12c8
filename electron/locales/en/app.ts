export const app = {
  name: 'Hook & Dice',
  legal: 'Free software under the MIT licence. All money is play money. The project has no tie to Hasbro.',
  tagline: 'Four table games to play against the computer or a friend.',
};

export const common = { close: 'Close', cancel: 'Cancel', dismiss: 'Dismiss', tryAgain: 'Try again' };

export const nav = {
  play: 'Play',
  profiles: 'Profiles',
  history: 'History',
  settings: 'Settings',
  rules: 'How to play',
};

export const opponent = {
  minnow: { name: 'Minnow', level: 'Easy' },
  crab: { name: 'Crab', level: 'Medium' },
  heron: { name: 'Heron', level: 'Hard' },
  octopus: { name: 'Octopus', level: 'Expert' },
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
  drawSeatingHint: 'The order of play can be an edge. Switch this off to start with seat 1.',
  start: 'Start game',
  opponentsAtSeat: 'The computer’s players, for seat {number}',
  newPlayer: 'New player…',
};

export const house = {
  title: 'House rules',
  text: 'Games with a house rule are counted apart. In the board games, the coach is then off.',
  standard: 'Standard rules',
  seed: 'Chosen seed (optional)',
  seedHint: 'The same word gives friends the same deal and dice. The game is then practice.',
};

export const length = { title: 'Length', quick: 'Quick', full: 'Full' };
