export const rules = {
  ruling: 'Ruling',
  rulingText: 'A ruling settles a point that the original assignment leaves open.',
};

export const tip = {
  title: 'First time',
  gotIt: 'Got it',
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
  replay: 'In a replay: step back or forward, or go to the start or the end',
  mute: 'Sound on or off',
  rules: 'The rules',
  keys: 'This list',
  uncover: 'Among friends: take the screen, and see your hand',
};
