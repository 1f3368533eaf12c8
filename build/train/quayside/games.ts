// Quayside's networks learn from games against themselves. Each board is taught what one move of search says of it.
import type { Draw } from '../../../engine/core/random.ts';
import { FACES } from '../../../engine/core/step.ts';
import { newSheet, TRIPLES } from '../../../engine/games/quayside/expert/dice.ts';
import {
  afterFace,
  bestFace,
  chancesIn,
  NEVER_ESTIMATED,
  type Search,
} from '../../../engine/games/quayside/expert/search.ts';
import {
  DICE,
  diceLeft,
  facesByLead,
  openingPosition,
  type Position,
} from '../../../engine/games/quayside/position.ts';

export interface Lesson {
  position: Position;
  /** `targets` is the sheet that the network should give. */
  targets: number[];
  /** `ending` is the game's last position. It is given only if every later move was the network's best. */
  ending?: Position;
}

/** One game in this many is played to its end. The others stop once they are decided, as little is then left to learn. */
const PLAYED_OUT = 4;
const DECIDED = 0.985;

// Plays a game whose first part is careless, so that the network learns the boards that people reach. Mostly the seat
// that is ahead is the careless one, which keeps the game open. The targets are those of TD(λ) with the luck taken out:
// each later board passes back a share `lambda` of the amount by which the search corrected the network there.
export function playGame(search: Search, buyOuts: boolean, lambda: number, draw: Draw): Lesson[] {
  const { seats } = search.network;
  const throwDie = (): number => 1 + draw(FACES.length);
  let position = openingPosition(seats, buyOuts);
  let left = Array.from({ length: DICE - 1 }, throwDie);
  const isPlayedOut = draw(PLAYED_OUT) === 0;
  const carefulFrom = isPlayedOut ? position.turnsLeft - draw(1 + draw(position.turnsLeft)) : 0;
  const carelessness = 2 + draw(14);
  const isGreedy = draw(3) === 0;

  const lessons: Lesson[] = [];
  const corrections: number[][] = [];
  const sheet = newSheet(seats);
  const estimate = search.network.estimate(position, newSheet(seats));
  for (;;) {
    const byFace = search.afterEachFace(position, 0);
    search.backUp(position, byFace, sheet);
    if (position.turnsLeft > NEVER_ESTIMATED) {
      const correction = position.coins.map(() => 0);
      const targets = [];
      for (let at = 0; at < sheet.length; at++) {
        targets.push(sheet[at]);
        correction[at % seats] += (sheet[at] - estimate[at]) / TRIPLES.length;
      }
      lessons.push({ position, targets });
      corrections.push(correction);
    }
    const chances = chancesIn(sheet, left);
    if (!isPlayedOut && Math.max(...chances) > DECIDED) break;

    const dice = [...left, throwDie()];
    const isAhead = chances[position.mover] > 1 / seats;
    let face = bestFace(position, byFace, dice);
    if (position.turnsLeft > carefulFrom && draw(carelessness * (isAhead ? 1 : 3)) < (isGreedy ? 3 : 1))
      face = isGreedy ? facesByLead(position, dice)[0] : dice[draw(DICE)];
    estimate.set(byFace[face - 1]);
    position = afterFace(position, face);
    left = diceLeft(dice, face);
    if (position.turnsLeft === 0) break;
  }

  const carried = position.coins.map(() => 0);
  for (let index = lessons.length - 1; index >= 0; index--) {
    const lesson = lessons[index];
    correct(lesson.targets, carried);
    for (let seat = 0; seat < seats; seat++) carried[seat] = lambda * (carried[seat] + corrections[index][seat]);
    if (isPlayedOut && lesson.position.turnsLeft <= carefulFrom) lesson.ending = position;
  }
  return lessons;
}

/** Moves each seat's mean chance by its correction. Dice that leave the result in more doubt take more of it. */
function correct(targets: number[], corrections: number[]): void {
  const seats = corrections.length;
  corrections.forEach((correction, seat) => {
    let doubt = 1e-9;
    for (let at = seat; at < targets.length; at += seats) doubt += (targets[at] * (1 - targets[at])) / TRIPLES.length;
    for (let at = seat; at < targets.length; at += seats)
      targets[at] = Math.min(1, Math.max(0, targets[at] * (1 + ((1 - targets[at]) * correction) / doubt)));
  });
  for (let first = 0; first < targets.length; first += seats) {
    let total = 1e-9;
    for (let seat = 0; seat < seats; seat++) total += targets[first + seat];
    for (let seat = 0; seat < seats; seat++) targets[first + seat] /= total;
  }
}
