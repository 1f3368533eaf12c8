import type { Evaluator } from '../../coach/evaluator.ts';
import { answer, type Choice, type Offer } from '../../prompt.ts';
import type { Step } from '../../step.ts';
import type { BoardView } from '../../view.ts';
import { StaticLandGame } from '../static/game.ts';
import { PHASE_OF } from '../static/phase.ts';
import { Lookahead } from './lookahead.ts';
import { Network } from './network.ts';
import { explain } from './reasons.ts';
import weights from './weights.json' with { type: 'json' };

const game = new StaticLandGame();
const lookahead = new Lookahead(game, new Network(weights));

const isYes = (step: Step): boolean => step.kind === 'answer' && step.yes;

function offerOf(choice: Choice): Offer {
  if (choice.kind !== 'offer') throw new Error('Land Monopoly has no bets');
  return choice;
}

function setTable({ seat, question }: Offer, view: BoardView): void {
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

export const landEvaluator: Evaluator = {
  candidates: (choice) => [answer(choice, false), ...(offerOf(choice).affordable ? [answer(choice, true)] : [])],

  weigh(choice, view, steps) {
    setTable(offerOf(choice), view);
    return steps.map((step) => lookahead.afterAnswer(isYes(step)));
  },

  explain: (choice, view, best) => explain(offerOf(choice), view, isYes(best)),
};
