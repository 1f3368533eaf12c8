import { HOOK as F } from '../../figures.ts';

export const game = {
  hook: {
    name: 'Golden Hook Fishing',
    pitch: 'Match a rank to reel in all the cards between, or flip a J and take the lot.',
    facts: '2 to 52 players · pure luck',
    chart: 'Cards in hand, round by round',
    go: 'Flip a card, {name}',
  },
};

export const record = { fastestWin: { hook: 'Fewest rounds to win' }, bestScore: { hook: 'Most cards at a win' } };

export const rules = {
  hook: {
    aim: {
      title: 'Be the last with cards',
      text: 'The deck is dealt out face down. In turn, each player lays their top card at the end of the row. Whoever has no cards left is out.',
      ruling: `Nobody can give up, and after ${F.flipLimit} flips the game is drawn.`,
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
};

export const house = {
  courseShuffle: 'The course shuffle',
  courseShuffleHint: 'The assignment’s own shuffle, which always gives the same deal.',
};

export const under = {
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

export const count = { outs: '{n} player out | {n} players out' };

export const table = { out: 'Out' };

export const log = { out: '{name} has no cards left, and is out.' };

export const result = {
  lastHand: '{winner} is the last with cards, in round {round}.',
  flipLimit: `Nobody had won after ${F.flipLimit} flips.`,
};

export const tip = {
  dealt: 'Nobody sees their hand. Press Space to flip, A to autoplay, or R for the rules.',
  played: 'Each card joins the end of the row. Watch for a rank that is already there.',
  caught: 'A matching rank catches both cards and all between, and a J catches the whole row.',
  out: 'A player with no cards is out. The last one holding cards wins.',
};

export const fault = {
  unevenDeal: '52 cards cannot be shared by this number of players: {count}. The card game seats 2, 4, 13, 26 or 52.',
};

export const waiting = { flip: 'the game was waiting for a "flip"' };
