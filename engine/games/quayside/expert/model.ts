// This file answers the coach's questions about a position. Each number of seats has a network for each of the rules.
import { meanChances } from '../../../coach/chances.ts';
import { remembering } from '../../../coach/remember.ts';
import { readWeights } from '../../../coach/weights.ts';
import type { Chances } from '../../../core/evaluator.ts';
import { FACES } from '../../../core/step.ts';
import { DICE, diceLeft, type Position } from '../position.ts';
import { newSheet } from './dice.ts';
import { finished, meanForecast, readForecast, type Forecast } from './forecast.ts';
import { QuaysideNetwork } from './network.ts';
import { afterFace, bestFace, chancesIn, NEVER_ESTIMATED, Search } from './search.ts';
import { Tree } from './tree.ts';

/** This limit gives a tree of about sixty boards for each die. */
const LIMIT = 0.01;

export const networkName = (seats: number, buyOuts: boolean): string =>
  `quayside-${seats}${buyOuts ? '-buy-outs' : ''}`;

/** Only the latest network is kept, since each takes a few megabytes and a game needs only one. */
let loaded: { name: string; tree: Tree } | undefined;

export function treeFor({ coins, buyOuts }: Position): Tree {
  const name = networkName(coins.length, buyOuts);
  if (loaded?.name !== name) {
    const network = new QuaysideNetwork(coins.length).use(readWeights(import.meta.dirname, name));
    loaded = { name, tree: new Tree(new Search(network)) };
  }
  return loaded.tree;
}

interface BestMove {
  face: number;
  left: number[];
  chances: Chances;
}

/** A game's worth of searches is cached, since the bar, the hint, the grade and the forecast ask about the same dice. */
const CACHED = 200;

function searchThrows(position: Position, left: readonly number[]): BestMove[] {
  const byFace = treeFor(position).afterEachFace(position, left, LIMIT);
  return FACES.map((thrown) => {
    const face = bestFace(position, byFace, [...left, thrown]);
    const rest = diceLeft([...left, thrown], face);
    return { face, left: rest, chances: chancesIn(byFace[face - 1], rest) };
  });
}

const remembered = remembering(CACHED, searchThrows);

/** Returns, for each face of the next throw, the best move and every seat's chance after it. */
const bestMoves = (position: Position, left: readonly number[]): BestMove[] => remembered(position, left.toSorted());

/** The opening throws are too many to search one by one, so they are read from the sheet of the empty board. */
function openingThrows(position: Position, thrown: readonly number[]): Chances[] {
  const sheet = treeFor(position).search.sheetOf(position, 2);
  const chancesWith = (dice: number[]): Chances =>
    dice.length === DICE - 1 ? chancesIn(sheet, dice) : meanChances(FACES.map((face) => chancesWith([...dice, face])));
  return FACES.map((face) => chancesWith([...thrown, face]));
}

/** Returns every seat's chance for each face that the next throw may show, with these dice already on the table. */
export function afterEachThrow(position: Position, dice: readonly number[]): Chances[] {
  if (dice.length < DICE - 1) return openingThrows(position, dice);
  return bestMoves(position, dice).map(({ chances }) => chances);
}

export function afterTaking(position: Position, dice: readonly number[], face: number): Chances {
  const [next, left] = [afterFace(position, face), diceLeft(dice, face)];
  if (next.turnsLeft === 0) return chancesIn(treeFor(next).search.sheetOf(next, 0), left);
  return meanChances(afterEachThrow(next, left));
}

/** Asks the network about the board after a move, with no search. */
export function afterTakingAtAGlance(position: Position, dice: readonly number[], face: number): Chances {
  const next = afterFace(position, face);
  return chancesIn(treeFor(next).search.sheetOf(next, 0), diceLeft(dice, face));
}

/** Forecasts the end of the game from a board with three dice left. The next move is searched, as the dice decide it. */
export function forecastOf(position: Position, left: readonly number[]): Forecast {
  if (position.turnsLeft === 0) return finished(position);
  const { network } = treeFor(position).search;
  return meanForecast(
    bestMoves(position, left).map((move) => {
      const next = afterFace(position, move.face);
      if (next.turnsLeft <= NEVER_ESTIMATED) return forecastOf(next, move.left);
      network.estimate(next, newSheet(network.seats));
      return readForecast(network, next);
    }),
  );
}

export const forecastAfter = (position: Position, dice: readonly number[], face: number): Forecast =>
  forecastOf(afterFace(position, face), diceLeft(dice, face));
