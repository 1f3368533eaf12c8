// The coach's search grows a tree of boards where it matters most: along the moves that are likely with the dice on the
// table, and while the result is in doubt. That is as accurate as a full search of six times as many boards.
import { FACES } from '../../../core/step.ts';
import type { Position } from '../position.ts';
import { FOUR_COUNT, newSheet, tripleOf, TRIPLES, WITH_FACE, type Sheet } from './dice.ts';
import { afterFace, NEVER_ESTIMATED, type Search } from './search.ts';

/** With this many turns left or fewer, the rest of the game is worked out exactly. */
export const EXACT_TURNS = 3;
/** The tree grows in passes, each to a finer limit, so that what one pass finds out steers the next. */
const PASSES = { coarsest: 0.05, ratio: 2.5 };
/** A result is taken to be at least this doubtful, since the network is sometimes sure and wrong. */
const LEAST_DOUBT = 0.04;
/** In the last round, a move that looks this much worse than the best is followed a quarter as far. */
const LIKELY_ERROR = 0.2;

interface Node {
  position: Position;
  sheet: Sheet;
  children?: Node[];
}

/** The network's errors grow as the game nears its end, by about this factor. */
const nearnessOf = ({ turnsLeft, coins }: Position): number => Math.sqrt(coins.length / turnsLeft);

export class Tree {
  readonly search: Search;
  /** Arrays are reused between searches. `#reaches` has, by level and face, the chance of coming to each triple. */
  readonly #sheets: Sheet[] = [];
  readonly #reaches: Float64Array[][] = [];
  readonly #fours = new Float64Array(FOUR_COUNT);
  readonly #best = new Float64Array(FOUR_COUNT);
  readonly #totals = new Float64Array(FOUR_COUNT);
  #used = 0;

  constructor(search: Search) {
    this.search = search;
  }

  // Returns the sheet after each face, for a board on which three dice are left and the fourth is to be thrown. The
  // search goes deeper as `limit` gets smaller. The next search overwrites the sheets.
  afterEachFace(position: Position, left: readonly number[], limit: number): Sheet[] {
    if (position.turnsLeft <= EXACT_TURNS) return this.search.afterEachFace(position, Infinity);
    this.#used = 0;
    const children = this.#childrenOf(position);
    const root = { position, children, sheet: this.#nextSheet() };
    const reach = new Float64Array(TRIPLES.length);
    reach[tripleOf(left)] = 1;
    for (let pass = Math.floor(Math.log(PASSES.coarsest / limit) / Math.log(PASSES.ratio)); pass >= 0; pass--)
      this.#growChildren(root, children, reach, limit * PASSES.ratio ** pass, 0);
    return children.map(({ sheet }) => sheet);
  }

  #nextSheet(): Sheet {
    return (this.#sheets[this.#used++] ??= newSheet(this.search.network.seats));
  }

  #childrenOf(parent: Position): Node[] {
    return FACES.map((face) => {
      const [position, sheet] = [afterFace(parent, face), this.#nextSheet()];
      if (position.turnsLeft > NEVER_ESTIMATED) this.search.network.estimate(position, sheet);
      else sheet.set(this.search.sheetOf(position, 0));
      return { position, sheet, children: undefined };
    });
  }

  /** Grows a node if its likely error matters more than the limit, and says whether its sheet has changed. */
  #grow(node: Node, reach: Float64Array, limit: number, level: number): boolean {
    const { position, sheet } = node;
    if (position.turnsLeft <= NEVER_ESTIMATED) return false;
    const seats = position.coins.length;
    let doubt = 0;
    for (let triple = 0; triple < reach.length; triple++) {
      let sureness = 0;
      for (let at = triple * seats; at < (triple + 1) * seats; at++) sureness += sheet[at] * sheet[at];
      doubt += reach[triple] * (1 + LEAST_DOUBT - sureness);
    }
    if (doubt * nearnessOf(position) < limit) return false;
    const isNew = !node.children;
    const children = (node.children ??= this.#childrenOf(position));
    if (!this.#growChildren(node, children, reach, limit, level) && !isNew) return false;
    this.search.backUp(
      position,
      children.map((child) => child.sheet),
      sheet,
    );
    return true;
  }

  #growChildren({ position }: Node, children: Node[], reach: Float64Array, limit: number, level: number): boolean {
    const reaches = (this.#reaches[level] ??= FACES.map(() => new Float64Array(TRIPLES.length)));
    this.#spread(position, children, reach, reaches);
    return children.filter((child, at) => this.#grow(child, reaches[at], limit, level + 1)).length > 0;
  }

  /** Shares out the chance of each throw among the faces that the mover may take, most of it to the best. */
  #spread(position: Position, children: Node[], reach: Float64Array, reaches: Float64Array[]): void {
    const { mover } = position;
    const seats = position.coins.length;
    const likelyError = LIKELY_ERROR * nearnessOf(position);
    const fours = this.#fours.fill(0);
    const best = this.#best.fill(0);
    const totals = this.#totals.fill(0);
    WITH_FACE.forEach((fourOf, face) => {
      const { sheet } = children[face];
      for (let triple = 0; triple < fourOf.length; triple++) {
        fours[fourOf[triple]] += reach[triple] / FACES.length;
        best[fourOf[triple]] = Math.max(best[fourOf[triple]], sheet[triple * seats + mover]);
      }
    });
    WITH_FACE.forEach((fourOf, face) => {
      const { sheet } = children[face];
      for (let triple = 0; triple < fourOf.length; triple++) {
        const gap = (best[fourOf[triple]] - sheet[triple * seats + mover]) / likelyError;
        totals[fourOf[triple]] += reaches[face][triple] = 1 / ((1 + gap * gap) * (1 + gap * gap));
      }
    });
    WITH_FACE.forEach((fourOf, face) => {
      for (let triple = 0; triple < fourOf.length; triple++)
        reaches[face][triple] *= fours[fourOf[triple]] / totals[fourOf[triple]];
    });
  }
}
