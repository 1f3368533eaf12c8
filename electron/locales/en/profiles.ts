export const profile = {
  name: 'Name',
  nameNeeded: 'Type a name first.',
  gender: 'Gender (optional)',
  colour: 'Colour and creature',
  new: 'New profile',
  create: 'Create profile',
  playing: 'Playing now',
  switch: 'Switch to this profile',
  edit: 'Edit',
  editTitle: 'Edit profile',
  save: 'Save',
  delete: 'Delete',
  deleteTitle: 'Delete {name}?',
  deleteText:
    'The profile, its statistics and {own} will be deleted for good. Games against other profiles ({shared}) stay in their history.',
  comparison: 'Side by side',
  player: 'Player',
  wonOfPlayed: '{won} of {played}',
  rivalries: 'Win rate by opponent',
  noneTitle: 'No profiles yet',
  noneText: 'A profile keeps your results, your games and their ledgers.',
  unplayedTitle: 'Not played yet',
  unplayedText: 'Results and records appear here after your first game.',
  kind: 'Kind of game',
  comparisonText: 'Games for two, without house rules. Each profile has the rest.',
  record: 'Won {won} of {played}',
  gain: 'Lifetime gain or loss: {amount}',
  details: 'Details: the calendar and the dice',
  back: 'Profile',
};

export const gender = {
  none: 'Not given',
  female: 'Female',
  male: 'Male',
  nonBinary: 'Non-binary',
};

export const colour = {
  coral: 'Coral starfish',
  amber: 'Amber seahorse',
  moss: 'Moss pufferfish',
  teal: 'Teal turtle',
  sky: 'Blue whale',
  violet: 'Violet jellyfish',
  rose: 'Rose scallop',
  slate: 'Slate seal',
};

export const statistic = {
  played: 'Played',
  won: 'Won',
  abandoned: 'Abandoned',
  winRate: 'Win rate',
  streak: 'Wins in a row',
  bestStreak: 'Longest streak',
  latestBalance: 'Latest balance',
  gain: 'Lifetime gain or loss',
};

export const outcome = { won: 'Won', lost: 'Lost', drawn: 'Drawn', abandoned: 'Abandoned', unfinished: 'Unfinished' };

export const abandon = {
  discardTitle: 'Discard {players}?',
  costs:
    'This game counts as abandoned for {names}, and ends any run of wins. | This game counts as abandoned for {names}, and ends any run of wins for each of them.',
  costsNobody: 'This game counts as abandoned, in nobody’s statistics.',
};

export const origin = { challenge: 'Challenge', practice: 'Practice', imported: 'Imported', daily: 'Game of the day' };

export const history = {
  title: 'History',
  game: 'Game',
  versus: '{first} vs {second}',
  withOthers: '{name} and {count} other | {name} and {count} others',
  wonBy: '{name} won',
  games: 'Games',
  opponent: 'Opponent',
  result: 'Result',
  any: 'Any',
  everyGame: 'Every game on this computer, with practice and imported ones.',
  more: 'Show older games',
  back: 'All games',
  noneTitle: 'No games here',
  noneText: 'Every game is saved as it is played, and is listed here.',
};

export const ledger = {
  title: 'Ledger',
  account: 'Account',
  turn: 'Turn',
  reason: 'Reason',
  amount: 'Amount',
  fee: 'Fee',
  tax: 'Tax',
  balance: 'Balance',
  round: 'Round',
};
