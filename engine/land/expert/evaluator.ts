import { answer } from '../../board/answers.ts';
import type { BoardView } from '../../board/types.ts';
import type { Evaluator } from '../../coach/evaluator.ts';
import { StaticLandGame } from '../static/game.ts';
import { PHASE_OF } from '../static/phase.ts';
import type { LandOffer, LandTypes } from '../types.ts';
import { Lookahead } from './lookahead.ts';
import { Network } from './network.ts';
import { explain } from './reasons.ts';
import weights from './weights.json' with { type: 'json' };

const game = new StaticLandGame();
const lookahead = new Lookahead(game, new Network(weights));

const isYes = (step: LandTypes['step']): boolean => step.kind === 'answer' && step.yes;

function setTable({ seat, question }: LandOffer, view: BoardView): void {
  game.mover = seat;
  game.phase = PHASE_OF[question];
  game.players.forEach((player, index) => player.standAt(view.scores[index], view.positions[index], view.jail[index]));
  view.squares.forEach((square, index) => {
    const land = game.lands[index];
    if (!land || square.kind !== 'property') return;
    land.owner = square.owner === null ? null : game.players[square.owner];
    land.level = square.level;
  });
}

export const landEvaluator: Evaluator<LandTypes> = {
  candidates: (choice) => [answer(choice, false), ...(choice.affordable ? [answer(choice, true)] : [])],

  weigh(choice, view, steps) {
    setTable(choice, view);
    return steps.map((step) => lookahead.afterAnswer(isYes(step)));
  },

  explain: (choice, view, best) => explain(choice, view, isYes(best)),
};
