import { isMoney } from '../../core/events.ts';
import { FACES } from '../../core/step.ts';
import { answer } from './answers.ts';

export function after(game, step) {
  const next = game.clone();
  next.apply(step);
  return next;
}

export const afterEachFace = (game) => FACES.map((face) => after(game, { kind: 'roll', face }));

// Plays the real game in every way to find the most that a seat can lose before `turns` more of its turns have ended.
// The seat declines every offer, and the other players build whenever they can.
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
