export const count = {
  rounds: '{n} round | {n} rounds',
  games: '{n} game | {n} games',
  players: '{n} player | {n} players',
};

export const speed = { label: 'Speed', relaxed: 'Relaxed', normal: 'Normal', fast: 'Fast', instant: 'Instant' };

export const table = {
  label: 'The table',
  leave: 'Leave table',
  round: 'Round {round}',
  roundOf: 'Round {round} of {rounds}',
  announcements: 'Moves',
  pace: 'Pace',
  autoplay: 'Autoplay',
  pause: 'Pause',
  resume: 'Resume',
  skipToChoice: 'Skip to my next choice',
  skipToEnd: 'Skip to the end',
  uncover: 'Take the screen, {name}',
  giveUp: 'Give up',
  giveUpTitle: 'Give up, {name}?',
  giveUpText: '{winner} wins, and the game counts as a loss. To stop for now, leave the table instead: the game waits.',
  giveUpPractice: '{winner} wins. This game is in nobody’s statistics.',
  giveUpTextOthers:
    'The others play on, and the game counts as a loss. To stop for now, leave the table instead: the game waits.',
  giveUpPracticeOthers: 'The others play on. This game is in nobody’s statistics.',
  whoGivesUp: 'Who gives up',
  undo: 'Undo',
  undoTitle: 'Undo, and play on as practice?',
  undoText:
    '{cost} You go back to your choice in round {round}, with the same dice or cards to come, outside the statistics.',
  stopped: 'The game is waiting at its last saved step',
  cannotOpen: 'This game cannot be opened',
  onlyComputers: 'Only the computer is left in the game.',
  undoKeepsResult: '{winner} has won, and that result stands.',
  undoKeepsDraw: 'The game is drawn, and that result stands.',
};

export const status = {
  pressSpace: '{action}: press Space.',
  maySkip: 'Press S to skip to the end.',
  says: '{name}: “{line}”',
  pressT: '{action}: press T.',
};

export const order = {
  title: 'Standing orders',
  fromNowOn: 'From now on:',
  withdraw: 'Withdraw: {order}',
  withdrawFor: 'Withdraw for {name}: {order}',
};

export const ask = {
  orderHeld: 'Your standing order is held back: paying could ruin you by your next turn.',
};

export const log = {
  title: 'Latest moves',
  turn: '{name}’s turn',
  skipped: 'Skipped: {happened}.',
  skippedWithChanges: 'Skipped: {happened}. {changes}.',
};

export const result = {
  wins: '{name} wins!',
  draw: 'A draw',
  quit: '{loser} gave up in round {round}.',
  rematch: 'Rematch',
  rematchCounts: 'Rematch that counts',
  details: 'Review',
  home: 'Home',
  ranking: 'Ranking',
  worth: 'Worth',
  out: 'Out',
  lesson: 'Review: a lesson',
  gaveUp: 'Gave up',
  unrated: {
    coached: 'The coach helped {name} from the start, so this game is not in their rating.',
    coachedWin: 'The coach helped {name}, so this win is not rated, and marks no opponent as beaten.',
    partlyCoached: 'Only the choices that {name} made before the coach helped are rated.',
    partlyCoachedWin:
      'Only the choices that {name} made before the coach helped are rated, and the win marks no opponent as beaten.',
    houseRulesWin: 'A win under a house rule is not rated, and marks no opponent as beaten.',
    practiceWin: 'A win in practice is not rated, and marks no opponent as beaten.',
  },
};

export const playback = {
  controls: 'Replay controls',
  play: 'Play',
  previous: 'Step back',
  next: 'Step forward',
  slider: 'Place in the game',
};

export const moment = {
  lastRound: 'Last round!',
  out: '{name} is out',
  gaveUp: '{name} gave up',
};

export const rules = {
  ruling: 'Ruling',
  rulingText: 'A ruling settles a point that the original assignment leaves open.',
};

export const tip = {
  title: 'First time',
  gotIt: 'Got it',
};

export const match = {
  title: 'Game or match',
  oneGame: 'One game',
  firstTo: 'First to {n}',
  wins: '{n} win | {n} wins',
  wonBy: '{name} takes the match!',
  abandoned: 'The match was abandoned',
  next: 'Next game',
  reviewNext: 'Review the next game',
  score: '{name} {wins}',
  gameResult: 'Game {number}: {result}',
  endsToo: 'Its match ends with it.',
  abandonText: 'The match ends without a winner. Its games keep their results.',
};
