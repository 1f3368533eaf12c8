import type { Bot } from './bot.ts';
import type { GameId } from './definition.ts';
import { GAMES } from './games.ts';

/** The computer's characters, the easiest first. */
export const OPPONENTS = ['minnow', 'crab', 'heron', 'octopus'] as const;
export type Opponent = (typeof OPPONENTS)[number];

/** The card game has no choices, so there they all play alike. */
export const BOT_NAMES: Partial<Record<GameId, Record<Opponent, string>>> = {
  land: { minnow: 'random', crab: 'greedy', heron: 'steady', octopus: 'expert' },
  casino: { minnow: 'reckless', crab: 'simple', heron: 'steady', octopus: 'expert' },
};

export function botOf(game: GameId, opponent: Opponent): Bot {
  const name = BOT_NAMES[game]?.[opponent];
  if (!name) throw new Error(`${game} has no choices for ${opponent} to make`);
  return GAMES[game].bots[name];
}
