export const backups = {
  title: 'Backups',
  automatic: 'Automatic backup',
  kept: {
    held: 'What the app held when its file changed',
    restore: 'Set aside before a restore',
    afresh: 'Set aside before a fresh start',
    upgrade: 'Set aside before an upgrade',
    backup: 'An automatic backup, kept for good',
    other: 'Set aside when the data was replaced',
  },
  ahead: 'Newer than your data',
  checking: 'Checking…',
  contents: '{profiles}, {games}',
  profiles: '{n} profile | {n} profiles',
  restore: 'Restore',
  restoreNamed: 'Restore the backup of {date}',
  unsound:
    '{n} other file is damaged, or from a newer version. | {n} other files are damaged, or from a newer version.',
  none: 'There is no sound backup in the data folder.',
  other: 'Choose a file…',
  failing: 'Automatic backups are failing, though your games are still saved. {cause}',
};

export const trouble = {
  cannotStart: 'Hook & Dice cannot start',
  noFolder: 'Neither the data folder nor the temporary folder can be written to.',
  title: 'Your saved data cannot be used',
  text: 'The app has deleted nothing. If you restore a backup or start afresh, what is there now is kept in the data folder.',
  afresh: 'Start afresh',
  afreshTitle: 'Start afresh?',
  afreshText: 'You begin with no profiles and no games. The old data and its last backup are kept in the data folder.',
  showFolder: 'Open the folder',
};

export const behind = {
  title: 'Your saved data is older than a backup',
  text: 'This can follow a crash, a copied folder or a sync tool. Nothing has been changed. Whichever you choose, both the newer backup and the data as it is now are kept in the data folder.',
  now: 'Your data as it is now',
  goOn: 'Go on with this data',
};

export const changed = {
  title: 'Your saved data changed while the app had it open',
  kept: 'The file was replaced, moved or deleted, perhaps by a sync tool. Everything that you had played is safe in a copy.',
  now: 'The file that is there now',
  lost: 'The file was overwritten, perhaps by a sync tool, and what the app held could not be saved. The backups hold your earlier games.',
  unsaved:
    'What you had played could not be written to a new file. Leave the app open, mend the cause below, and try again.',
  text: 'Choose which to go on with. The other is kept in the data folder.',
};

export const work = {
  upgrading: 'Bringing your data up to date',
  restoring: 'Restoring',
  starting: 'Starting afresh',
  continuing: 'Checking your data',
  backingUp: 'Backing up',
  deleting: 'Deleting the profile',
  importing: 'Importing',
  rewriting: 'Working on a long game',
  copying: 'Copying…',
  checking: 'Checking every page…',
  working: 'One moment…',
};

export const settings = {
  appearance: 'Appearance',
  language: 'Language',
  systemLanguage: 'As the system',
  reduceMotion: 'Reduce motion',
  reduceMotionHint: 'Pieces arrive without travelling. Always on if your system asks for it.',
  play: 'At the table',
  autoplayHint: 'Throws and flips for you, and stops at a real choice.',
  tips: 'Explain things the first time they happen',
  tipsHint: 'Switch this off and on to see them all again.',
  sound: 'Sound',
  volume: 'Volume',
  mute: 'Mute',
  theme: 'Theme',
  themes: { system: 'As the system', light: 'Light', dark: 'Dark' },
  data: 'Your data',
  dataText: 'Every step is saved as it is played, and backed up automatically, in this folder:',
  talk: 'Let the characters talk',
};

export const keys = {
  title: 'Keyboard',
  space: 'Space',
  go: 'Throw, flip, or hurry a move along. It never spends',
  answer: 'Answer yes or no',
  skip: 'Skip to your next choice, or to the end',
  autoplay: 'Autoplay on or off',
  pause: 'Pause or resume',
  speed: 'Speed, from relaxed to instant',
  hint: 'Ask the coach for a hint',
  undo: 'Undo your last choice',
  where: 'Read out the position',
  owned: 'Read out what each player owns',
  board: 'Go to the board; the arrows then move from square to square',
  replay: 'On the analysis board: step back or forward, or go to the start or the end',
  mute: 'Sound on or off',
  rules: 'The rules',
  keys: 'This list',
  uncover: 'Among friends: take the screen, and see your hand',
  moves: 'On the analysis board: the previous or the next choice',
  slips: 'On the analysis board: the previous or the next slip',
  tryAgain: 'On the analysis board: try this choice again',
};
