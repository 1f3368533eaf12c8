// Readers of command-line arguments. Commander words what they throw as one line that names the argument.
import { InvalidArgumentError } from 'commander';
import { parseWholeNumber } from '../../engine/core/step.ts';

const MOST_GAMES = 10_000_000;

export function keyword(typed: string): string {
  return typed.trim().toLowerCase();
}

export function oneOf<Choice extends string>(choices: readonly Choice[]): (typed: string) => Choice {
  return (typed) => {
    const choice = choices.find((known) => known === keyword(typed));
    if (!choice) throw new InvalidArgumentError(`Choose from ${choices.join(', ')}.`);
    return choice;
  };
}

export function gameCount(typed: string): number {
  const count = parseWholeNumber(typed.normalize('NFKC').trim());
  if (!count || count > MOST_GAMES) throw new InvalidArgumentError('Give a whole number from 1 to 10,000,000.');
  return count;
}
