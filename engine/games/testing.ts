// Legal steps are judged here from the prompt and the view alone, so that tests have a check independent of the games.

const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);
const RANKS = '3 4 5 6 7 8 9 10 J Q K A 2'.split(' ');

const isThrow = ([verb, face], prompt) => prompt.kind === 'roll' && verb === 'roll' && face >= 1 && face <= 6;
const isAnswer = ([question, word], prompt) => question === prompt.question && ['yes', 'no'].includes(word);
/** In a board game, any seat that is still in may give up at any moment. */
const isGivingUp = ([verb, seat], { scores, out }) => verb === 'quit' && seat < scores.length && !out.includes(seat);

/** Each game's function says whether a step, split into words and numbers, is legal while the game goes on. */
const JUDGES = {
  hook: ([verb]) => verb === 'flip',
  angler: ([verb, rank], _, { hands, mover }) => verb === 'play' && hands[mover].includes(String(rank)),
  // In Land, a yes is legal even if the player cannot pay, and then counts as a no.
  land: (words, prompt, view) => isThrow(words, prompt) || isAnswer(words, prompt) || isGivingUp(words, view),
  casino(words, prompt, view) {
    const [verb, stake] = words;
    if (verb !== 'bet') return isThrow(words, prompt) || isAnswer(words, prompt) || isGivingUp(words, view);
    return prompt.question === 'bet' && (stake === 'no' || (stake >= 1 && stake <= view.scores[view.mover]));
  },
  // In Quayside, a die that has been taken must be thrown again before anyone moves.
  quayside: ([verb, face], _, { dice }) =>
    dice.includes(null) ? verb === 'roll' && face >= 1 && face <= 6 : verb === 'take' && dice.includes(face),
};

/** Lists steps of every kind from every game, with numbers on both sides of each limit. */
function candidates({ scores }) {
  const stakes = [0, 1, ...scores.slice(0, 4).flatMap((balance) => [balance, balance + 1])];
  return [
    'flip',
    ...RANKS.map((rank) => `play ${rank}`),
    ...range(0, 7).flatMap((face) => [`roll ${face}`, `take ${face}`]),
    ...[...range(0, 4), 52].map((seat) => `quit ${seat}`),
    ...['two-dice', 'buy', 'upgrade', 'bail', 'bet'].flatMap((question) => [`${question} yes`, `${question} no`]),
    ...stakes.flatMap((stake) => [`bet ${stake} high`, `bet ${stake} low`]),
  ];
}

/** Sorts the candidate steps into legal and illegal ones. The view must show every hand. */
export function judgeSteps(prompt, view) {
  const judged = { legal: [], illegal: [] };
  for (const text of candidates(view)) {
    const words = text.split(' ').map((word) => (/^-?\d+$/.test(word) ? Number(word) : word));
    judged[prompt.kind !== 'over' && JUDGES[view.game](words, prompt, view) ? 'legal' : 'illegal'].push(text);
  }
  return judged;
}
