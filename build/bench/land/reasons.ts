import { mean } from '../../../engine/coach/chances.ts';
import type { Roll, Step } from '../../../engine/core/step.ts';
import { applySteps } from '../../../engine/core/turns.ts';
import { gainPerVisit } from '../../../engine/games/land/expert/economy.ts';
import type { LandGame } from '../../../engine/games/land/game.ts';
import type { LandOffer, LandSquare, LandView } from '../../../engine/games/land/types.ts';
import type { Simulate, Trial } from '../reasons.ts';

const THROWS = 10;

/** The mean of a measure of the mover's turn after this answer to "two dice?". */
function overTurns({ game, chance }: Trial, step: Step, measure: (after: LandView) => number): number {
  const draw = chance.draws('dice');
  const before = game.view() as LandView;
  const samples = Array.from({ length: THROWS }, () => {
    const copy = game.clone();
    let after = before;
    copy.apply(step);
    while (after === before)
      copy.apply(
        { kind: 'roll', face: 1 + draw(6) } as Roll,
        ({ type }) => type === 'moved' && (after = copy.view() as LandView),
      );
    return measure(after);
  });
  return mean(samples);
}

const reached = ({ squares, positions, mover }: LandView): LandSquare => squares[positions[mover]];

function tollAt(view: LandView): number {
  const square = reached(view);
  return 'owner' in square && square.owner === 1 - view.mover ? square.charge : 0;
}

const ODDS: Partial<Record<string, (square: LandSquare, view: LandView) => boolean>> = {
  reachFree: (square) => 'owner' in square && square.owner === null,
  reachOwn: (square, { mover }) => 'owner' in square && square.owner === mover && square.level === 0,
  reachBank: ({ kind }) => kind === 'bank',
  avoidRuin: ({ kind }, view) => kind !== 'bank' && tollAt(view) >= view.scores[view.mover],
};

/** The rounds that the game really lasted, and what the opponent's visits to the square would have brought. */
function toTheEnd({ game, rest }: Trial): { rounds: number; worth: number } {
  const { seat, square, level } = game.prompt as LandOffer;
  const { round } = game;
  let visits = 0;
  applySteps(game, rest, {
    event({ type }) {
      if (type === 'moved' && game.mover !== seat && (game as LandGame).players[game.mover].position === square)
        visits++;
    },
  });
  return { rounds: game.round - round + 1, worth: visits * gainPerVisit(level) };
}

export const simulateLand: Simulate = (trial) => {
  const both = (measure: (view: LandView) => number): number[] =>
    [trial.better, trial.worse].map((step) => overTurns(trial, step, measure));
  const test = ODDS[trial.code];
  if (test) {
    const [chance, other] = both((view) => 100 * Number(test(reached(view), view)));
    return { chance, other };
  }
  if (/^(build|worth)/.test(trial.code)) return toTheEnd(trial);
  if (trial.code !== 'fewerTolls' && trial.code !== 'diceTooDear') return {};
  const [toll, otherToll] = both(tollAt);
  return trial.code === 'fewerTolls' ? { toll, otherToll } : { saving: toll - otherToll };
};
