import { findingLines } from '../../engine/coach/lines/lines.ts';
import type { Way } from '../../engine/coach/lines/way.ts';
import type { Evaluator } from '../../engine/core/evaluator.ts';
import type { TableGame } from '../../engine/core/game.ts';
import { isChoice } from '../../engine/core/prompt.ts';
import type { Step } from '../../engine/core/step.ts';
import type { LineScene, ShownLine, ShownLines, ShownWay } from '../contract/index.ts';
import type { Sliced } from '../database/slices.ts';
import { framesOf } from './position.ts';

function shownWay(coach: Evaluator, { kind, fork, start, steps }: Way, viewer: number): ShownWay {
  const game = start.clone();
  const scenes = [...steps, undefined].map((step): LineScene => {
    const [view, { prompt }] = [game.view(viewer), game];
    const owners = step && isChoice(prompt) ? coach.surveyor?.owners(view, step) : undefined;
    // The preview is an onlooker's, since nobody is asked to answer.
    const preview = game.preview?.('onlooker');
    return { view, prompt, preview, owners, step, frames: step ? framesOf(game, step, viewer) : [] };
  });
  return { kind, fork, scenes };
}

/** Gives the lines after the advised move and after `played`, as the seat that chose sees them. */
export function* showingLines(coach: Evaluator, game: TableGame, played: Step, isTried = false): Sliced<ShownLines> {
  const { seat, lines } = yield* findingLines(coach, game, played);
  const shown: ShownLine[] = [];
  for (const { role, step, chance, forcedWinner, ways } of lines) {
    yield;
    shown.push({
      role: isTried && role === 'played' ? 'tried' : role,
      step,
      chance,
      forcedWinner,
      ways: ways.map((way) => shownWay(coach, way, seat)),
    });
  }
  return { seat, lines: shown, hasImaginedCards: Boolean(coach.dealer) };
}
