import type { Chances, Evaluator, Temptation } from '../../../core/evaluator.ts';
import type { QuaysideGame } from '../game.ts';
import { after, facesByLead, leadOf, moveOf } from '../position.ts';
import { taking, type QuaysideTypes, type QuaysideView } from '../types.ts';
import { facesOf, positionOf } from '../view.ts';
import buyOutsCurve from './buy-outs-otter.json' with { type: 'json' };
import buyOutsScale from './buy-outs-rating.json' with { type: 'json' };
import { facts } from './facts.ts';
import { classify, ruleOfThumb } from './habits.ts';
import { afterEachThrow, afterTaking, afterTakingAtAGlance } from './model.ts';
import otterCurve from './otter.json' with { type: 'json' };
import { prospectOf, type Prospect } from './prospects.ts';
import ratingScale from './rating.json' with { type: 'json' };
import { explain } from './reasons.ts';
import { afterFace } from './search.ts';
import { surveyor } from './surveyor.ts';
import { EXACT_TURNS } from './tree.ts';

/** These are the errors that the `rollouts` benchmark measures for two, three and four seats. */
const ERRORS = { plain: [0.023, 0.036, 0.036], buyOuts: [0.02, 0.04, 0.037] };

function judge(view: QuaysideView): Chances {
  const [position, dice] = [positionOf(view), facesOf(view)];
  return facesByLead(position, dice)
    .map((face) => afterTaking(position, dice, face))
    .reduce((best, chances) => (chances[view.mover] > best[view.mover] ? chances : best));
}

const prospect = (view: QuaysideView, { face }: { face: number }): Prospect =>
  prospectOf(positionOf(view), facesOf(view), face);

function appeal(view: QuaysideView, { face }: { face: number }): number {
  const position = positionOf(view);
  return leadOf(after(position, moveOf(position, view.mover, face)), view.mover);
}

function temptations(_choice: unknown, view: QuaysideView): Temptation<QuaysideTypes['step']>[] {
  const position = positionOf(view);
  const steps = facesByLead(position, facesOf(view)).map(taking);
  // Nothing follows the game's last move, so anyone takes the die that scores most.
  return (position.turnsLeft === 1 ? steps.slice(0, 1) : steps).map((step) => ({
    step,
    lure: appeal(view, step) - appeal(view, steps[0]),
  }));
}

export const quaysideEvaluator: Evaluator<QuaysideTypes> = {
  ratingScale,
  otterCurve,
  measuredError: ({ buyOuts, scores }) => ERRORS[buyOuts ? 'buyOuts' : 'plain'][scores.length - 2],
  candidates: (_choice, view) => facesByLead(positionOf(view), facesOf(view)).map(taking),
  judge,
  weigh: (_choice, view, steps) => steps.map(({ face }) => afterTaking(positionOf(view), facesOf(view), face)),
  weighQuickly: (_choice, view, steps) =>
    steps.map(({ face }) => afterTakingAtAGlance(positionOf(view), facesOf(view), face)),
  afterEachThrow: (game: QuaysideGame) => afterEachThrow(game.position, facesOf(game)),
  isExact: (view, { face }) => afterFace(positionOf(view), face).turnsLeft <= EXACT_TURNS,
  surveyor,

  appeal,
  temptations,
  // Late in a game the best die tends to look the best too, which keeps a weak Otter out of trouble.
  forgiveness: ({ round, lastRound }) => 0.65 + (0.75 * round) / lastRound,

  /** A die is obvious if it is the only one that scores and no other die reaches a ferry. */
  isObvious: (_choice, view, { face }) =>
    facesOf(view).every((other) => {
      const { gain, effect } = moveOf(positionOf(view), view.mover, other);
      return other === face ? gain > 0 : gain === 0 && effect !== 'ferry';
    }),

  facts: (_choice, view, step) => facts(prospect(view, step)),
  explain: (_choice, view, better, worse, faulted, anyWillDo) =>
    explain(
      prospect(view, better),
      prospect(view, worse),
      faulted.map((step) => prospect(view, step)),
      anyWillDo,
    ),
  classify: (_choice, view, better, worse) => classify(prospect(view, better), prospect(view, worse)),
  ruleOfThumb: (_choice, view) => ruleOfThumb([...new Set(facesOf(view))].map((face) => prospect(view, { face }))),
};

export const buyOutsEvaluator: Evaluator<QuaysideTypes> = {
  ...quaysideEvaluator,
  ratingScale: buyOutsScale,
  otterCurve: buyOutsCurve,
  // With plots for sale, an ending has as many traps as an opening.
  forgiveness: undefined,
};
