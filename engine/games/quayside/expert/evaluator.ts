import { Network } from '../../../coach/network.ts';
import type { Chances, Evaluator } from '../../../core/evaluator.ts';
import { after, leadOf, moveOf, type Position } from '../position.ts';
import { taking, type QuaysideTypes, type QuaysideView } from '../types.ts';
import { facesOf, positionOf } from '../view.ts';
import exploitWeights from './exploit-weights.json' with { type: 'json' };
import { FEATURE_COUNT } from './features.ts';
import groupWeights from './group-weights.json' with { type: 'json' };
import { classify, ruleOfThumb } from './habits.ts';
import { againstTheWeak, betweenEquals, facesByLead, type Model } from './models.ts';
import { prospectOf, type Prospect } from './prospects.ts';
import ratingScale from './rating.json' with { type: 'json' };
import { explain, facts } from './reasons.ts';
import { Search } from './search.ts';
import weights from './weights.json' with { type: 'json' };

/** With this many turns left, which is one round at a table of four, the search goes on to the end of the game. */
const EXACT_TURNS = 4;

/** This factor sharpens the chances for three or four players. Without it, the leader's is about 4 points too low. */
const GROUP_BOLDNESS = 1.13;

const forTwo = new Network(weights, FEATURE_COUNT);
const forMore = new Network(groupWeights, FEATURE_COUNT);
const againstKeen = new Network(exploitWeights, 2 * FEATURE_COUNT);
const BY_SEATS: Record<number, Model> = {
  2: betweenEquals(forTwo, 2),
  3: betweenEquals(forMore, 3, GROUP_BOLDNESS),
  4: betweenEquals(forMore, 4, GROUP_BOLDNESS),
};

/** The latest search is cached, since a review asks about one board for each face of a throw and for the choice. */
let latest: { key: string; model: Model; search: Search } | undefined;

function searchFrom(position: Position, depth: number, model = BY_SEATS[position.coins.length]): Search {
  const reach = position.turnsLeft <= EXACT_TURNS ? Infinity : depth;
  const key = `${reach} ${JSON.stringify(position)}`;
  if (latest?.key !== key || latest.model !== model)
    latest = { key, model, search: new Search(model, position, reach) };
  return latest.search;
}

/** These are cached because a review averages over all 1,296 opening throws, which have only 126 sets of faces. */
const openings = new Map<string, Chances>();

function judge(view: QuaysideView): Chances {
  const [dice, isOpening] = [facesOf(view), view.turn === 1];
  const key = isOpening ? `${view.coins.length} ${dice.toSorted()}` : '';
  const chances = openings.get(key) ?? searchFrom(positionOf(view), 0).atChoice(dice);
  if (isOpening) openings.set(key, chances);
  return chances;
}

const prospect = (view: QuaysideView, { face }: { face: number }): Prospect =>
  prospectOf(positionOf(view), facesOf(view), face);

/** `weigh` searches every next throw and every reply to it. `judge` searches one move less deeply. */
export const quaysideEvaluator: Evaluator<QuaysideTypes> = {
  ratingScale,
  candidates: (_choice, view) => facesByLead(positionOf(view), facesOf(view)).map(taking),
  judge,

  weigh(_choice, view, steps) {
    const search = searchFrom(positionOf(view), 1);
    return steps.map(({ face }) => search.afterTaking(facesOf(view), face));
  },

  valueAgainstWeak({ seat }, view, steps) {
    if (view.coins.length > 2) return steps.map(() => 0);
    const search = searchFrom(positionOf(view), 2, againstTheWeak(againstKeen, seat));
    return steps.map(({ face }) => search.afterTaking(facesOf(view), face)[seat]);
  },

  appeal(view, { face }) {
    const position = positionOf(view);
    return leadOf(after(position, moveOf(position, view.mover, face)), view.mover);
  },

  /** A die is obvious if it is the only one that scores and no other die reaches a ferry. */
  isObvious: (_choice, view, { face }) =>
    facesOf(view).every((other) => {
      const { gain, effect } = moveOf(positionOf(view), view.mover, other);
      return other === face ? gain > 0 : gain === 0 && effect !== 'ferry';
    }),

  facts: (_choice, view, step) => facts(prospect(view, step)),
  explain: (_choice, view, better, worse) => explain(prospect(view, better), prospect(view, worse)),
  classify: (_choice, view, better, worse) => classify(prospect(view, better), prospect(view, worse)),
  ruleOfThumb: (_choice, view) => ruleOfThumb([...new Set(facesOf(view))].map((face) => prospect(view, { face }))),
};
