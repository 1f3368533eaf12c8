export const drills = {
  title: 'Drills',
  due: '{n} is due | {n} are due',
  returning: '{n} comes back {when} | {n} come back {when}',
  when: 'tomorrow | in {n} days',
  starters: 'Short positions to learn from, ten at a time.',
  start: 'Drills for {game}',
  place: 'Drill {number} of {count}',
  leave: 'Leave drills',
  about: 'What would you do here? Any answer graded Good or Best is right. Drills change no statistic.',
  right: 'Right · {grade}',
  wrong: 'Not this one · {grade}',
  comesBack: 'This one comes back tomorrow. | This one comes back in {n} days.',
  next: 'Next',
  score: '{right} of {count} right',
  doneText: 'Those that you missed come back sooner, and Home says when.',
  noneTitle: 'Nothing is due',
  noneText: 'Drills come from the costly choices of your finished games, and come back as the days go by.',
  more: 'More drills',
  play: 'Try it in a game',
};

export const today = {
  title: 'Today’s game',
  against: '{game}, against the {opponent}',
  same: 'The same for everyone today.',
  play: 'Play',
  again: 'Play again as practice',
  streak: '{n} day in a row | {n} days in a row',
  longest: 'Longest streak: {n} day | Longest streak: {n} days',
  calendarText: 'Your first try each day, with its result and accuracy. Finishing it keeps the streak.',
  noneInMonth: 'No games this month. Today’s is on the home screen.',
  earlier: 'The month before',
  later: 'The month after',
  abandons: 'This ends the one try that {name} has at this day’s game, and the day does not count for the streak.',
  giveUp:
    '{winner} wins, and the day goes on your calendar as a loss. To stop for now, leave the table instead: the game waits.',
};

export const challenge = {
  title: 'Challenge a friend',
  text: 'With this code, a friend takes your seat in the same game, with the same luck to come.',
  copy: 'Copy the code',
  copied: 'The code is copied. Paste it into a message.',
  enter: 'Enter a challenge',
  enterText: 'Paste the code that a friend sent. You play their game, as practice.',
  code: 'Code',
  play: 'Play the challenge',
};

export const ladder = {
  beaten: 'Beaten',
  next: 'Next',
  text: 'A win counts without the coach, and without house rules.',
  playNext: 'Next: the {name}',
};
