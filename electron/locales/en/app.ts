export const app = {
  name: 'Hook & Dice',
  legal: 'Free software under the MIT licence. All money is play money. The project has no tie to Hasbro.',
  tagline: 'Five table games to play against the computer or a friend.',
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
  classics: 'The classics',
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
  more: 'More options',
  largeTable: 'A large table',
};

export const house = {
  text: 'Games with a house rule are counted apart. In the board games, they have no coach and no rating.',
  standard: 'Standard rules',
  seed: 'Chosen seed (optional)',
  seedHint: 'The same word gives friends the same deal and dice. The game is then practice.',
  title: 'House rules',
};

export const length = { title: 'Length', quick: 'Quick', full: 'Full' };

export const menu = {
  file: 'File',
  newGame: 'New Game',
  importRecord: 'Import a Game…',
  backUp: 'Back Up Everything…',
  restore: 'Restore a Backup…',
  settings: 'Settings',
  quit: 'Quit',
  exit: 'Exit',
  close: 'Close Window',
  aboutApp: 'About Hook & Dice',
  services: 'Services',
  hide: 'Hide Hook & Dice',
  hideOthers: 'Hide Others',
  unhide: 'Show All',
  quitApp: 'Quit Hook & Dice',
  edit: 'Edit',
  undo: 'Undo Typing',
  redo: 'Redo Typing',
  cut: 'Cut',
  copy: 'Copy',
  paste: 'Paste',
  delete: 'Delete',
  selectAll: 'Select All',
  view: 'View',
  resetZoom: 'Actual Size',
  zoomIn: 'Zoom In',
  zoomOut: 'Zoom Out',
  minimize: 'Minimise',
  togglefullscreen: 'Full Screen',
  window: 'Window',
  zoom: 'Zoom',
  front: 'Bring All to Front',
  about: 'About',
  help: 'Help',
  rules: 'How to Play',
  keys: 'Keyboard Shortcuts',
  openLog: 'Open the Log File',
  openData: 'Open the Data Folder',
};

export const files = {
  kind: {
    record: 'Hook & Dice game',
    text: 'Text',
    ledger: 'Spreadsheet (CSV)',
    backup: 'Hook & Dice backup',
    any: 'All files',
  },
  import: 'Import a game',
  drop: 'Drop a game here to watch it',
  exportRecord: 'Export game',
  secrets: {
    titleOfChallenge: 'Export, and see the cards to come?',
    title: 'Export, and abandon this game?',
    text: 'The file shows every hand and the cards to come. {cost} You can then play on as practice.',
    action: 'Export and abandon',
  },
  practice: {
    title: 'Play on as practice?',
    text: 'The game is exported and abandoned. A copy can go on from the same place, outside the statistics.',
    action: 'Play on',
  },
  exportText: 'Export as text',
  exportLedger: 'Export CSV',
  saved: 'Saved as {file}',
  backUp: 'Back up everything',
  restore: 'Restore a backup',
  restoreTitle: 'Restore a backup',
  restoreText: 'A backup replaces all profiles, games and settings. What it replaces is kept in the data folder.',
  restored: 'The backup is restored.',
  restoredKept: 'The backup is restored. What it replaced is kept as {file}',
  keptAs: 'The old data is kept as {file}',
  imported: '{n} game was imported. | {n} games were imported.',
  known: '{n} game had been imported before. | {n} games had been imported before.',
  refused: '{n} record was refused. | {n} records were refused.',
  dropTooLarge: 'A drop takes up to {limit} MB. Use Import a game, which takes any size.',
};
