import { answer } from '../../board/answers.ts';
import type { BoardView } from '../../board/types.ts';
import type { Evaluator } from '../../coach/evaluator.ts';
import { Network } from '../../coach/network.ts';
import { StaticLandGame } from '../static/game.ts';
import { PHASE_OF } from '../static/phase.ts';
import type { LandQuestion, LandTypes } from '../types.ts';
import { FEATURE_COUNT } from './features.ts';
import { Lookahead } from './lookahead.ts';
import { explain } from './reasons.ts';
import weights from './weights.json' with { type: 'json' };

const game = new StaticLandGame();
const lookahead = new Lookahead(game, new Network(weights, FEATURE_COUNT));

const isYes = (step: LandTypes['step']): boolean => step.kind === 'answer' && step.yes;

function setTable(question: LandQuestion, view: BoardView): void {
  game.mover = view.mover;
  game.phase = PHASE_OF[question];
  game.players.forEach((player, index) => player.standAt(view.scores[index], view.positions[index], view.jail[index]));
  view.squares.forEach((square, index) => {
    const plot = game.lands[index];
    if (!plot || square.kind !== 'property') return;
    plot.owner = square.owner === null ? null : game.players[square.owner];
    plot.level = square.level;
  });
}

export const landEvaluator: Evaluator<LandTypes> = {
  candidates: (offer) => [answer(offer, false), ...(offer.affordable ? [answer(offer, true)] : [])],

  judge(view) {
    setTable('two-dice', view);
    return lookahead.judge();
  },

  weigh({ question }, view, steps) {
    setTable(question, view);
    return steps.map((step) => lookahead.afterAnswer(isYes(step)));
  },

  explain: (offer, view, better) => explain(offer, view, isYes(better)),
};
