import type { Chance, Draw } from './chance.ts';
import type { TableGame } from './game.ts';
import { answer, type Choice } from './prompt.ts';
import { CALLS, type Step } from './step.ts';
import type { View } from './view.ts';

/** A computer player. It gets what a person would: the question, a look at the table, and a coin of its own. */
export type Bot = (choice: Choice, look: () => View, draw: Draw) => Step;

const DRAWS_PER_CHOICE = 4;

export function askBot(bot: Bot, choice: Choice, game: TableGame, chance: Chance): Step {
  const draw = chance.draws(`seat-${choice.seat}`, game.stepCount * DRAWS_PER_CHOICE);
  return bot(choice, () => game.view(), draw);
}

/** The step for a prompt that leaves nothing to decide. */
export function chanceStep(game: TableGame, chance: Chance): Step {
  return game.prompt.kind === 'flip' ? { kind: 'flip' } : { kind: 'roll', face: chance.die(game.diceThrown) };
}

export const randomBot: Bot = (choice, _look, draw) => {
  const yes = draw(2) === 1;
  if (choice.kind === 'offer') return answer(choice, yes && choice.affordable);
  return yes ? { kind: 'bet', amount: 1 + draw(choice.balance), call: CALLS[draw(2)] } : answer(choice, false);
};
