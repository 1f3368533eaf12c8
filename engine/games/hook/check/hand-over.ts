// This file chooses the players and the deck that a student's program is handed for each game.
import { shuffled, type Draw } from '../../../core/random.ts';
import { isOver } from '../../../core/prompt.ts';
import { DECK_SIZE, unshuffledDeck, type Rank } from '../../cards/deck.ts';
import { courseShuffle, Deck, knownShuffle } from '../deck.ts';
import { Game } from '../game.ts';

export interface HandOver {
  names: string[];
  deck: Rank[];
}

const LONG_GAME = 100;

export const NAMES = {
  table: (players: number) => `${players} players${DECK_SIZE % players ? ', who must be refused' : ''}`,
  deck: 'a deck that the check hands over',
  firstSeatWins: 'a win by the first seat',
  laterSeatWins: 'a win by a later seat',
  loneHook: 'a J played onto an empty table',
  longGame: `a game of more than ${LONG_GAME} rounds`,
};

export const CORNERS = [
  ...[2, 3, 4, 13].map(NAMES.table),
  NAMES.deck,
  NAMES.firstSeatWins,
  NAMES.laterSeatWins,
  NAMES.loneHook,
  NAMES.longGame,
];

export const isLong = ({ round }: Pick<Game, 'round'>): boolean => round > LONG_GAME;

/** The first game is the course's published sample, so that its lines can be compared with the handout's. */
export const SAMPLE: HandOver = { names: ['lin', 'liz'], deck: courseShuffle(unshuffledDeck()) };

/** No program is likely to have these names as its own, so printing them shows that it read the hand-over. */
const FISH = 'bream carp dace eel goby hake loach pike roach rudd sprat tench trout'.split(' ');

interface Outcome {
  winner: number;
  /** `out` lists the seats in the order in which they ran out of cards. */
  out: readonly number[];
  round: number;
  hasLoneHook: boolean;
}

/** Faults in counting rounds and passing the turn depend on who leaves when, so each table asks for another ending. */
const TABLES: [players: number, fits: (outcome: Outcome) => boolean][] = [
  [4, ({ winner, out }) => winner === 3 && out[0] === 0],
  [3, () => true],
  [13, () => true],
  [2, ({ winner, hasLoneHook }) => winner === 0 && hasLoneHook],
  [4, ({ winner, out }) => winner === 0 && out[2] === 3],
  [2, (outcome) => outcome.winner === 1 && isLong(outcome)],
  [4, ({ winner, out }) => out[0] === 3 && winner < out[2]],
  [13, ({ winner, out }) => winner > out[11]],
  [4, ({ winner, out }) => winner === 1 && out[2] === 0],
];

/** A longer game is not handed over, so that a right program is never near the limits of time and output. */
const MOST_PLAYS = 3_000;

function outcomeOf({ names, deck }: HandOver): Outcome | undefined {
  const game = new Game(new Deck(knownShuffle(deck)));
  let hasLoneHook = false;
  game.setPlayers(names);
  game.start(() => {});
  while (!isOver(game.prompt) && game.turn < MOST_PLAYS) {
    hasLoneHook ||= game.cards.length === 0 && game.players[game.mover].cards[0] === 'J';
    game.apply({ kind: 'flip' }, () => {});
  }
  const { prompt, out, round } = game;
  return isOver(prompt) && prompt.winner !== null ? { winner: prompt.winner, out, round, hasLoneHook } : undefined;
}

/** The first games are short ones, so that a fault is found among few lines, and before any fault of long games. */
const SHORT_GAMES = 5;

function chooseTable(game: number, draw: Draw): HandOver {
  if (game === 1) return SAMPLE;
  const [players, fits] = TABLES[(game - 2) % TABLES.length];
  const names = shuffled(FISH, draw).slice(0, players);
  for (;;) {
    const table = { names, deck: shuffled(unshuffledDeck(), draw) };
    if (DECK_SIZE % players > 0) return table;
    const outcome = outcomeOf(table);
    if (outcome && fits(outcome) && (game > SHORT_GAMES || !isLong(outcome))) return table;
  }
}

/** Returns two lines: the players' names, and then the shuffled deck with its top card first. */
export function chooseHandOver(game: number, draw: Draw): string[] {
  const { names, deck } = chooseTable(game, draw);
  return [names.join(' '), deck.join(' ')];
}

/** Returns undefined for the sample too, since a program that plays it may have it built in. */
export function readHandOver([names, deck]: readonly (string | undefined)[]): HandOver | undefined {
  if (!names || !deck || names === SAMPLE.names.join(' ')) return undefined;
  return { names: names.split(' '), deck: deck.split(' ') as Rank[] };
}
