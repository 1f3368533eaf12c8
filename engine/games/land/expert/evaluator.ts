import { forTwo } from '../../../coach/chances.ts';
import { Network } from '../../../coach/network.ts';
import type { Evaluator } from '../../../core/evaluator.ts';
import { answer } from '../../board/answers.ts';
import { QUICK_ROUNDS } from '../constants.ts';
import { StaticLandGame } from '../static/game.ts';
import { PHASE_OF } from '../static/phase.ts';
import type { LandQuestion, LandTypes, LandView } from '../types.ts';
import { againstTheWeak, betweenEquals, FEATURE_COUNT, EXPLOIT_FEATURE_COUNT } from './features.ts';
import { classify, ruleOfThumb } from './habits.ts';
import { Lookahead } from './lookahead.ts';
import { explain, facts } from './reasons.ts';
import fullCurve from './otter.json' with { type: 'json' };
import quickCurve from './quick-otter.json' with { type: 'json' };
import quickExploitWeights from './quick-exploit-weights.json' with { type: 'json' };
import quickScale from './quick-rating.json' with { type: 'json' };
import quickWeights from './quick-weights.json' with { type: 'json' };
import fullScale from './rating.json' with { type: 'json' };
import { difficulty, forgiveness, temptations } from './temptations.ts';
import weights from './weights.json' with { type: 'json' };

/** These are the errors that the `rollouts` benchmark measures. */
const ERRORS = { full: 0.01, quick: 0.02 };

const isYes = (step: LandTypes['step']): boolean => step.kind === 'answer' && step.yes;

export function setTable(game: StaticLandGame, question: LandQuestion, view: LandView): void {
  game.mover = view.mover;
  game.round = view.round;
  game.phase = PHASE_OF[question];
  game.players.forEach((player, seat) => player.standAt(view.scores[seat], view.positions[seat], view.jail[seat]));
  view.squares.forEach((square, index) => {
    const plot = game.lands[index];
    if (!plot || square.kind !== 'property') return;
    plot.owner = square.owner === null ? null : game.players[square.owner];
    plot.level = square.level;
  });
}

function evaluatorOf(
  game: StaticLandGame,
  fitted: Pick<Evaluator, 'ratingScale' | 'otterCurve'>,
  error: number,
  network: Network,
  exploit?: Network,
): Evaluator<LandTypes> {
  const lookahead = new Lookahead(game, betweenEquals(network));

  return {
    ...fitted,
    measuredError: () => error,
    candidates: (offer) => [answer(offer, false), ...(offer.affordable ? [answer(offer, true)] : [])],

    judge(view) {
      setTable(game, 'two-dice', view);
      return forTwo(view.mover, lookahead.judge());
    },

    weigh({ question }, view, steps) {
      setTable(game, question, view);
      return steps.map((step) => forTwo(view.mover, lookahead.afterAnswer(isYes(step))));
    },

    valueAgainstWeak:
      exploit &&
      (({ question }, view, steps) => {
        setTable(game, question, view);
        const againstWeak = new Lookahead(game, againstTheWeak(exploit, view.mover), 0);
        return steps.map((step) => againstWeak.afterAnswer(isYes(step)));
      }),

    isFree: (step) => !isYes(step),
    isObvious: ({ builds }, _view, step) => !builds && !isYes(step),
    temptations,
    difficulty,
    forgiveness,
    facts: (offer, view, step) => facts(offer, view, isYes(step)),
    ruleOfThumb,
    explain: (offer, view, better) => explain(offer, view, isYes(better)),
    classify: (offer, view, better) => classify(offer, view, isYes(better)),
  };
}

export const landEvaluator = evaluatorOf(
  new StaticLandGame(),
  { ratingScale: fullScale, otterCurve: fullCurve },
  ERRORS.full,
  new Network(weights, FEATURE_COUNT),
);
export const quickEvaluator = evaluatorOf(
  new StaticLandGame(QUICK_ROUNDS, true),
  { ratingScale: quickScale, otterCurve: quickCurve },
  ERRORS.quick,
  new Network(quickWeights, FEATURE_COUNT),
  new Network(quickExploitWeights, EXPLOIT_FEATURE_COUNT),
);

/** Returns the evaluator for a full or a quick game of two seats. Other house rules have none. */
export function evaluatorFor(lastRound?: number, landCounts?: boolean): Evaluator<LandTypes> | undefined {
  if (lastRound === undefined) return landEvaluator;
  return lastRound === QUICK_ROUNDS && landCounts ? quickEvaluator : undefined;
}
