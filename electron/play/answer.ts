import type { TableGame } from '../../engine/core/game.ts';
import { Refusal } from '../../engine/core/refusal.ts';
import { formatStep, isQuit, parseStep, type Step } from '../../engine/core/step.ts';

export function readAnswer(game: TableGame, answer: Step): Step {
  // The answer is formatted and parsed again, which leaves either a well-formed step of this game or nothing.
  const written = formatStep(game.notation, answer);
  const step = parseStep(game.notation, written);
  if (!step || isQuit(step)) throw new Refusal('badCall');
  if (!game.accepts(step)) throw game.refuse(written);
  return step;
}
