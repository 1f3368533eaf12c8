import type { GameTypes, TableGame } from './game.ts';
import type { Choice } from './prompt.ts';
import type { SeededRandom, Draw } from './random.ts';
import type { Step } from './step.ts';

/** A Bot is a computer player. It is given the question, its own seat's view, and its own stream of random numbers. */
export type Bot<T extends GameTypes = GameTypes> = (
  choice: T['choice'],
  look: () => T['view'],
  draw: Draw,
) => T['step'];

const DRAWS_PER_CHOICE = 4;

export function askBot(bot: Bot, choice: Choice, game: TableGame, random: SeededRandom): Step {
  const draw = random.draws(`seat-${choice.seat}`, game.stepCount * DRAWS_PER_CHOICE);
  return bot(choice, () => game.view(choice.seat), draw);
}

/** The characters of a fixed strength are listed from the easiest to the hardest. */
export const OPPONENTS = ['minnow', 'crab', 'heron', 'octopus'] as const;
export type Opponent = (typeof OPPONENTS)[number];

/** The Otter plays at any rating. Challenge codes identify the characters by this order, so a new one must go last. */
export const CHARACTERS = [...OPPONENTS, 'otter'] as const;
export type Character = (typeof CHARACTERS)[number];

/** A character's revision counts how often its play has changed in one game. A missing entry stands for 0. */
export type Revisions = Partial<Record<Character, number>>;
