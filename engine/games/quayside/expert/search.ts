// The search finds each seat's chance to win by looking some moves ahead over every face of the die, with no sampling.
import type { Chances } from '../../../core/evaluator.ts';
import { FACES } from '../../../core/step.ts';
import { after, diceLeft, leaderOf, moveOf, type Position } from '../position.ts';
import { Features } from './features.ts';
import { facesByLead, FERRY_BONUS, type Model } from './models.ts';

/** A Node caches what has been worked out about one position, because many throws lead to the same few boards. */
class Node {
  readonly position: Position;
  features?: Features;
  /** The chances are cached under the `keyOf` the three dice that are left. */
  readonly chances = new Map<number, Chances>();
  readonly #children: Node[] = [];
  #order?: number[];

  constructor(position: Position) {
    this.position = position;
  }

  /** The order can be cached whatever the bonus, since a node belongs to one search, whose bonus never changes. */
  order(ferryBonus: number): number[] {
    return (this.#order ??= facesByLead(this.position, FACES, ferryBonus));
  }

  after(face: number): Node {
    const { position } = this;
    return (this.#children[face] ??= new Node(after(position, moveOf(position, position.mover, face))));
  }
}

/** Returns a number that is the same for the same dice in any order. */
const keyOf = (dice: readonly number[]): number => dice.reduce((key, face) => key + (1 << (2 * face)), 0);

export class Search {
  readonly #model: Model;
  readonly #root: Node;
  readonly #depth: number;

  /** The search looks `depth` moves beyond the next one. A depth of `Infinity` searches to the end of the game. */
  constructor(model: Model, position: Position, depth: number) {
    this.#model = model;
    this.#root = new Node(position);
    this.#depth = depth;
  }

  afterTaking(dice: readonly number[], face: number): Chances {
    return this.#beforeThrow(this.#root.after(face), diceLeft(dice, face), this.#depth);
  }

  /** Returns every seat's chance when all four dice are on show and the mover is about to choose one. */
  atChoice(dice: readonly number[]): Chances {
    return this.#best(this.#root, dice, this.#depth);
  }

  #best(node: Node, dice: readonly number[], depth: number): Chances {
    const { mover } = node.position;
    let best: Chances | undefined;
    const isWeak = mover === this.#model.weakSeat;
    for (const face of node.order(isWeak ? FERRY_BONUS : 0)) {
      if (!dice.includes(face)) continue;
      const chances = this.#beforeThrow(node.after(face), diceLeft(dice, face), depth);
      if (!best || chances[mover] > best[mover]) best = chances;
      if (isWeak || best[mover] === 1) break;
    }
    return best as Chances;
  }

  #beforeThrow(node: Node, dice: readonly number[], depth: number): Chances {
    const isOver = node.position.turnsLeft === 0;
    const key = isOver ? 0 : keyOf(dice);
    let chances = node.chances.get(key);
    if (!chances) {
      if (isOver) chances = certainty(node.position);
      else chances = depth === 0 ? this.#estimate(node, dice) : this.#meanOverFaces(node, dice, depth);
      node.chances.set(key, chances);
    }
    return chances;
  }

  #meanOverFaces(node: Node, dice: readonly number[], depth: number): Chances {
    const total = node.position.coins.map(() => 0);
    for (const face of FACES)
      this.#best(node, [...dice, face], depth - 1).forEach((chance, seat) => (total[seat] += chance));
    return total.map((chance) => chance / FACES.length);
  }

  #estimate(node: Node, dice: readonly number[]): Chances {
    return this.#model.estimate((node.features ??= new Features(node.position)), dice);
  }
}

function certainty(position: Position): Chances {
  const winner = leaderOf(position);
  return position.coins.map((_, seat) => Number(seat === winner));
}
