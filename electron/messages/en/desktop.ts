export const menu = {
  file: 'File',
  newGame: 'New Game',
  importRecord: 'Import a Game…',
  backUp: 'Back Up Everything…',
  restore: 'Restore a Backup…',
  settings: 'Settings',
  quit: 'Quit',
  close: 'Close Window',
  hide: 'Hide',
  edit: 'Edit',
  undo: 'Undo Typing',
  redo: 'Redo Typing',
  cut: 'Cut',
  copy: 'Copy',
  paste: 'Paste',
  selectAll: 'Select All',
  view: 'View',
  resetZoom: 'Actual Size',
  zoomIn: 'Zoom In',
  zoomOut: 'Zoom Out',
  minimize: 'Minimise',
  togglefullscreen: 'Full Screen',
  about: 'About',
  help: 'Help',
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
  exportText: 'Export as text',
  exportLedger: 'Export CSV',
  saved: 'Saved as {file}',
  backUp: 'Back up everything',
  restore: 'Restore a backup',
  restoreTitle: 'Restore a backup?',
  restoreText:
    'The backup is checked first, and then replaces all profiles, games and settings. What it replaces is kept in the data folder.',
  restoreAction: 'Choose a backup',
  restored: 'The backup is restored. What it replaced is kept as {file}',
};

export const damage = {
  title: 'Your saved data is damaged',
  kept: 'The app could not read it. The damaged file has been kept as:',
  offer: 'The latest automatic backup is from {date}.',
  noBackup: 'There is no automatic backup. If you have one of your own, restore it from Settings.',
  restore: 'Restore the backup',
  afresh: 'Start afresh',
  blocked: 'Your saved data cannot be opened',
};

export const settings = {
  appearance: 'Appearance',
  theme: 'Theme',
  themes: { system: 'As the system', light: 'Light', dark: 'Dark' },
  data: 'Your data',
  dataText: 'Every step is saved as it is played, and backed up automatically, in this folder:',
};
