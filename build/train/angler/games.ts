// Angler's network learns by TD(λ) from games against itself. A position's target comes from the same player's later
// positions, never from the other's, since only they know what the cards in their hand will be worth.
import { shuffled, type Draw } from '../../../engine/core/random.ts';
import { afterPlaying, rankIndex, takes, type Knowledge } from '../../../engine/games/angler/expert/knowledge.ts';
import type { AnglerNetwork } from '../../../engine/games/angler/expert/network.ts';
import { AnglerGame } from '../../../engine/games/angler/game.ts';
import { unshuffledDeck } from '../../../engine/games/cards/deck.ts';
import {
  afterPlay,
  knowledgeAt,
  marginAt,
  playsLeftAt,
  tableOf,
  type Table,
} from '../../../engine/games/angler/expert/table.ts';

const REACH = 18;
export const MARGINS = Array.from({ length: 2 * REACH + 1 }, (_, at) => at - REACH);
/** One card in this many is played at random, so that the network also sees positions that it would not choose. */
const EXPLORES = 12;
/** Endings are the hardest to judge, so each game's last plays are played several times, with the stock shuffled. */
const ENDING = { stock: 7, times: 4 };

export interface Lesson {
  after: Knowledge;
  /** `targets` has the chance of each of `MARGINS`, or of a better one. */
  targets: number[];
}

/** The network plays both seats, unless one of them is to take its largest catch every time. */
export interface Players {
  network: AnglerNetwork;
  greedySeat?: number;
}

interface Play {
  table: Table;
  card: number;
  /** A greedy play has no `after`, as nothing is learnt from it. */
  after?: Knowledge;
  isRandom: boolean;
  /** These are the network's best card, its catch, and the chances after it. */
  best: number;
  bestCatch: number;
  chances: number[];
}

const shifted = (chances: number[], gain: number): number[] =>
  MARGINS.map((_, at) => (at < gain ? 1 : at - gain < MARGINS.length ? chances[at - gain] : 0));

const chancesOf = (margins: number[]): number[] =>
  MARGINS.map((least) => margins.reduce((count, margin) => count + +(margin >= least), 0) / margins.length);

const isGreedy = ({ greedySeat }: Players, table: Table): boolean => playsLeftAt(table) % 2 === greedySeat;

function choose(players: Players, table: Table, draw: Draw): Play {
  const { network } = players;
  const { row, hand, stock, lead } = table;
  if (isGreedy(players, table)) {
    const card = hand.reduce((most, each) => (takes(row, each) > takes(row, most) ? each : most));
    return { table, card, isRandom: false, best: card, bestCatch: takes(row, card), chances: [] };
  }
  // Nobody plays with care once the game is decided, so the players choose as if it were still close.
  const close = Math.round(0.6 * Math.sqrt(playsLeftAt(table)));
  const known = knowledgeAt({ ...table, lead: Math.max(-close, Math.min(close, lead)) });
  let [best, bestChance, chances] = [hand[0], -1, MARGINS];
  for (const card of new Set(hand)) {
    const chance = network.chanceToWin(afterPlaying(known, card));
    if (chance > bestChance)
      [best, bestChance, chances] = [card, chance, MARGINS.map((each) => network.chanceOf(each))];
  }
  // The last cards vary most, as the network is held against the exact solver on every card there.
  const isRandom = draw(stock.length === 1 ? 2 : stock.length === 2 ? 5 : EXPLORES) === 0;
  const card = isRandom ? hand[draw(hand.length)] : best;
  return { table, card, after: afterPlaying(known, card), isRandom, best, bestCatch: takes(row, best), chances };
}

/** The last two draws have targets from solved deals, one for each hidden card that the draw could be. */
function solvedTargets(players: Players, { table, card }: Play, draw: Draw): number[] {
  const hidden = [...table.other, ...table.stock];
  const margins = hidden.map((drawn, at) => {
    const other = shuffled(hidden.toSpliced(at, 1), draw);
    const next = afterPlay({ ...table, stock: [drawn, ...other.splice(table.other.length)], other }, card);
    if (next.stock.length === 0) return -marginAt(next);
    const { best, bestCatch } = choose(players, next, draw);
    return marginAt(afterPlay(next, best)) - bestCatch;
  });
  return chancesOf(margins);
}

function playOut(players: Players, start: Table, lambda: number, draw: Draw): { plays: Play[]; lessons: Lesson[] } {
  const plays: Play[] = [];
  let table = start;
  while (table.stock.length > 0) {
    const play = choose(players, table, draw);
    plays.push(play);
    table = afterPlay(table, play.card);
  }
  const targets: (number[] | undefined)[] = [];
  for (let at = plays.length - 1; at >= 0; at--) {
    const [reply, next] = [plays[at + 1], plays.at(at + 2)];
    if (!plays[at].after) continue;
    if (!next) targets[at] = solvedTargets(players, plays[at], draw);
    // A random reply says nothing of what a position is worth.
    if (!next || reply.isRandom) continue;
    const later = (!next.isRandom && targets[at + 2]) || next.chances;
    const chances = next.chances.map((chance, index) => chance + lambda * (later[index] - chance));
    targets[at] = shifted(chances, next.bestCatch - takes(reply.table.row, reply.card));
  }
  return {
    plays,
    lessons: plays.flatMap(({ after }, at) => (after && targets[at] ? { after, targets: targets[at] } : [])),
  };
}

export function playGame(players: Players, lambda: number, draw: Draw): Lesson[] {
  const game = new AnglerGame(['A', 'B'], shuffled(unshuffledDeck(), draw));
  game.start();
  const hidden = [...game.hands[1], ...game.stock].map(rankIndex);
  const { plays, lessons } = playOut(players, tableOf(game.view(0), hidden), lambda, draw);
  for (let time = 0; time < (players.greedySeat === undefined ? ENDING.times : 0); time++) {
    const { table } = plays[plays.length - ENDING.stock + time];
    lessons.push(...playOut(players, { ...table, stock: shuffled(table.stock, draw) }, lambda, draw).lessons);
  }
  return lessons;
}
