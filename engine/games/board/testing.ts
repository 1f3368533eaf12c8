import { isMoney } from '../../core/events.ts';
import { FACES } from '../../core/step.ts';
import { answer } from './answers.ts';

export function after(game, step) {
  const next = game.clone();
  next.apply(step);
  return next;
}

export const afterEachFace = (game) => FACES.map((face) => after(game, { kind: 'roll', face }));

/**
 * The most that the real game can take from a seat until so many more of its turns have ended, if it turns down
 * every offer, and the others take every chance to build.
 */
function worstLoss(game, seat, turns) {
  const { prompt } = game;
  if (turns === 0 || prompt.kind === 'over') return 0;
  const steps =
    prompt.kind === 'roll'
      ? FACES.map((face) => ({ kind: 'roll', face }))
      : [answer(prompt, prompt.seat !== seat && Boolean(prompt.builds))];
  return Math.max(...steps.map((step) => worstLossAfter(game, step, seat, turns)));
}

export function worstLossAfter(game, step, seat, turns) {
  const next = game.clone();
  let [mover, left, loss] = [game.mover, turns, 0];
  for (const event of next.apply(step)) {
    if (left > 0 && isMoney(event) && event.seat === seat) loss -= Math.min(0, event.amount);
    if (event.type !== 'turn') continue;
    if (mover === seat) left--;
    mover = event.seat;
  }
  return loss + worstLoss(next, seat, Math.max(0, left));
}
