export const rules = {
  ruling: 'Ruling',
  rulingText: 'A ruling settles a point that the original assignment leaves open.',
  hook: {
    aim: {
      title: 'Be the last with cards',
      text: 'The deck is dealt out face down. In turn, each player lays their top card at the end of the row. Whoever has no cards left is out.',
      ruling: 'Nobody can give up, and after 100,000 flips the game is drawn.',
    },
    match: {
      title: 'Match a rank to catch',
      text: 'If your card’s rank is already in the row, you take both cards and all between them. They go under your hand.',
    },
    jack: {
      title: 'The J is the golden hook',
      text: 'A J takes the whole row. On an empty table it has nothing to take, and stays.',
    },
  },
  land: {
    aim: {
      title: 'Outlast your opponent',
      text: 'You each start with $100,000, and every turn costs $200. Throw one die, or pay $525 for two, and move clockwise.',
      ruling: 'You lose by ending your own turn with $0, so the Bank can still save you. You may give up at any time.',
    },
    build: {
      title: 'Buy, build and collect',
      text: 'Free land costs $1,100. Each time you land on your own, you may raise it a level: $1,100, $2,200, then $5,500. Visitors pay $500, $1,000, $1,500 or $3,000, of which 10%, 15%, 20% or 25% goes in tax.',
      ruling: 'The owner gets what was really paid, less tax, rounded down. At level 3 nothing is asked.',
    },
    corners: {
      title: 'The Bank and the Jails',
      text: 'Landing on the Bank pays $2,000; passing it pays nothing. In Jail you miss two turns, or one if you pay $1,100 in bail. The $200 is due in jail too.',
    },
  },
  casino: {
    aim: {
      title: 'Be first past $15,000',
      text: 'Throw one die and move clockwise. Passing GO pays $200, and Jail costs one turn. Pass $15,000 and you win; reach $0 and you lose.',
      ruling: 'Each game starts with $5,000, on a ring of 38 squares. Landing on GO pays too. Giving up loses.',
    },
    street: {
      title: 'Buy up the street',
      text: 'Squares cost $10 to $300. A visitor is fined 10% of the price, or 20% if the owner also has a square next to it.',
      ruling: 'Halves round up, and the owner gets the fine in full. A square that you cannot afford is not offered.',
    },
    bet: {
      title: 'Try the Casino',
      text: 'Bet on low (1–3) or high (4–6), and the casino throws a die. A wrong call loses the bet, and a right one gains twice the bet.',
      ruling: 'You may bet all you have. A right call on $100 adds $200.',
    },
  },
};

/** What is said instead while a house rule is in force: the rule, and then the key of the message that it replaces. */
export const under = {
  goal: {
    game: { casino: { pitch: 'Buy up the street, then try your nerve at the casino. The first past {goal} wins.' } },
    rules: {
      casino: {
        aim: {
          title: 'Be first past {goal}',
          text: 'Throw one die and move clockwise. Passing GO pays $200, and Jail costs one turn. Pass {goal} and you win; reach $0 and you lose.',
        },
      },
    },
  },
  evenMoney: {
    rules: {
      casino: {
        bet: {
          text: 'Bet on low (1–3) or high (4–6), and the casino throws a die. A wrong call loses the bet, and a right one gains as much as the bet.',
          ruling: 'You may bet all you have. A right call on $100 adds $100.',
        },
      },
    },
  },
  rounds: {
    game: {
      land: {
        pitch: 'Buy land, build on it and collect tolls, while every turn costs you. Be the richer after {rounds}.',
      },
    },
    rules: {
      land: {
        aim: {
          title: 'Be the richer after {rounds}',
          text: 'You each start with $100,000, and every turn costs $200. Throw one die, or pay $525 for two, and move clockwise. After {rounds} the richer player wins, and equal balances draw.',
        },
      },
    },
    tip: {
      fixedCost:
        'Every turn costs $200, even in jail. Whoever runs out of money loses, and after {rounds} the richer player wins.',
    },
  },
  courseShuffle: {
    rules: {
      hook: {
        aim: {
          text: 'The deck is dealt out face down, in the same order every game. In turn, each player lays their top card at the end of the row. Whoever has no cards left is out.',
        },
      },
    },
    fairness: {
      text: 'The course shuffle always gives the same deal, whatever the seed. The seed’s SHA-256 hash is shown from the start, and the seed at the end.',
    },
  },
};

export const tip = {
  title: 'First time',
  gotIt: 'Got it',
  dealt: 'Nobody sees their hand. Press Space to flip, A to autoplay, or R for the rules.',
  played: 'Each card joins the end of the row. Watch for a rank that is already there.',
  caught: 'A matching rank catches both cards and all between, and a J catches the whole row.',
  out: 'A player with no cards is out. The last one holding cards wins.',
  deposit: 'Point at any square to see what it does. Press R for the rules.',
  rolled: 'Tokens move clockwise by the throw. Any key that answers also hurries a move along.',
  fixedCost: 'Every turn costs $200, even in jail. Whoever runs out of money first loses.',
  twoDice: 'A second die costs $525. It can carry you over dear squares.',
  buy: 'The square now charges the opponent on every visit. “From now on” answers such questions for you.',
  upgrade: 'Each level raises the toll, and the tax on it.',
  tollPaid: 'Landing on the opponent’s land costs a toll. The owner keeps it, less tax.',
  bank: 'The Bank pays only those who land right on it.',
  jailed: 'In jail you miss turns, but you still collect from visitors.',
  bail: 'Bail cuts two missed turns to one.',
  go: 'Every lap pays $200 at GO.',
  finePaid: 'A fine is 10% of the square’s price, or 20% if the owner has a neighbour too.',
  bet: 'The casino throws one die. A right call gains, and a wrong one loses the bet.',
};

export const keys = {
  title: 'Keyboard',
  space: 'Space',
  go: 'Throw, flip, take the brass answer, or finish a move',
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
};
